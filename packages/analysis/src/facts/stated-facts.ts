/** The facts that the agent states in prose. */
import type { LaneItem } from '../sessions/index.ts'
import {
  CLAUSE,
  DANGLING,
  HERALD,
  JSON_FIELD,
  LABEL,
  NARRATION,
  STATEMENTS,
  STATUS_REPORT,
  SUBSTANCE,
} from './cues.ts'
import { draftFact } from './draft.ts'
import type { Fact, FactKind } from './ledger.ts'
import { MAX_PASSAGE_CHARS, type Passage, passagesOf, sentencesOf, shorten } from './passages.ts'
import { isEnglish, isName, termsOf } from './terms.ts'

const MIN_TERM_COUNT = 4
/** With fewer, a statement rarely names both what it is about and what it says of it. */
const FULL_TERM_COUNT = 9
/** "Context" and "Key points:" explain nothing. */
const MIN_LEAD_TERM_COUNT = 3
const MAX_CONTEXT_CHARS = 220
const COMMIT =
  /\b(?:commit(?:ted)?(?: as)?|fixed in|pushed(?: as)?)[\s:(`]{1,3}((?=[a-f]*\d)[0-9a-f]{7,40})\b/i
const POSTED = /\b(?:body|comment|message)[= ]"([^"\n$][^"\n]{19,400})["\n]/g
const LINE_REFERENCE = /[\w-]{1,80}\.[a-z]{1,5}:\d+/

function withoutNarration(text: string): string {
  const sentences = sentencesOf(text).map((sentence) => sentence.text)
  return sentences
    .filter((sentence) => !sentence.endsWith('?') && !HERALD.test(sentence))
    .filter((sentence) => !NARRATION.test(sentence) || SUBSTANCE.test(sentence))
    .join(' ')
}

function classify(text: string, { text: whole, lead }: Passage): [FactKind, number] | null {
  if (COMMIT.test(text)) return ['commit', 0.45]
  const heralds = sentencesOf(whole).flatMap((sentence) => (HERALD.test(sentence.text) ? sentence.text : []))
  const stated = STATEMENTS.find(([, , cue]) => [text, ...heralds].some((part) => cue.test(part)))
  if (stated) return [stated[0], stated[1]]
  const headed =
    lead === null ? undefined : STATEMENTS.find(([, , cue]) => cue.test(`${lead.replace(/:$/, '')}:`))
  if (headed) return [headed[0], headed[1] * 0.85]
  if (LINE_REFERENCE.test(text)) return ['line-reference', 0.3]
  return CLAUSE.test(text) && !STATUS_REPORT.test(text) ? ['decision', 0.35] : null
}

const isTelling = (terms: Set<string>): boolean =>
  terms.size >= MIN_LEAD_TERM_COUNT || [...terms].some(isName)

/** What a statement needs in front of it to be read alone: its heading, or the sentence that it points back at. */
function contextOf({ lead, heading }: Passage, text: string, previous: Passage | undefined): string | null {
  const title = [lead, lead !== null || LABEL.test(text) ? heading : null].find(
    (one) => one && one.length <= MAX_CONTEXT_CHARS && !NARRATION.test(one) && isTelling(termsOf(one)),
  )
  if (title) return title
  const before = DANGLING.test(text)
    ? sentencesOf(withoutNarration(previous?.text ?? '')).at(-1)?.text
    : undefined
  return before !== undefined && before.length <= MAX_CONTEXT_CHARS ? before : null
}

/** From 0 to 1: how well it can be understood by someone who has not read the rest. */
function clarityOf(text: string, claim: string, terms: Set<string>): number {
  const isSpecific = claim.includes('`') || [...terms].some(isName)
  return (
    Math.min(1, terms.size / FULL_TERM_COUNT) *
    (isSpecific ? 1 : 0.85) *
    (DANGLING.test(text) || NARRATION.test(claim) ? 0.6 : 1) *
    (claim.endsWith(':') ? 0.6 : 1) *
    (STATUS_REPORT.test(claim) ? 0.6 : 1)
  )
}

export function statedFacts(item: LaneItem, markdown: string): Fact[] {
  return passagesOf(markdown).flatMap((passage, index, passages) => {
    const claim = shorten(withoutNarration(passage.text), MAX_PASSAGE_CHARS)
    const terms = termsOf(claim)
    const isProse = terms.size >= MIN_TERM_COUNT && isEnglish(claim) && !JSON_FIELD.test(claim)
    const classified = isProse ? classify(claim, passage) : null
    if (classified === null) return []
    const [kind, importance] = classified
    const context = contextOf(passage, claim, passages[index - 1])
    const text = context === null ? claim : `${context} … ${claim}`
    return draftFact(item, {
      kind,
      text,
      claim,
      source: 'agent',
      span: { start: passage.start, end: passage.end },
      subject: kind === 'commit' ? (COMMIT.exec(claim)?.[1] ?? null) : null,
      importance: importance * clarityOf(text, claim, terms),
    })
  })
}

/** What the agent tells others in a comment that it posts. */
export function postedFacts(call: LaneItem): Fact[] {
  return [...(call.text ?? '').matchAll(POSTED)]
    .flatMap(([, text = '']) => statedFacts(call, text))
    .map((fact) => ({ ...fact, span: null }))
}
