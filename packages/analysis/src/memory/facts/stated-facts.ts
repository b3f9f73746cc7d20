/** The facts that the agent states in prose. They may have been overturned since, so none is ever handed back. */

import type { FactKind } from '@tidemark/contract/v1/enums'
import type { LaneItem } from '../../sessions/index.ts'
import {
  ANNOUNCEMENT,
  CLAUSE,
  DANGLING,
  JSON_FIELD,
  LABEL,
  NARRATION,
  STATEMENTS,
  STATUS_REPORT,
  SUBSTANCE,
} from '../prose/cues.ts'
import { MAX_PASSAGE_CHARS, type Passage, passagesOf, sentencesOf, shorten } from '../prose/passages.ts'
import { isEnglish, isName, termsOf } from '../prose/terms.ts'
import { draftFact, type Fact } from './fact.ts'

const MIN_TERM_COUNT = 4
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
    .filter((sentence) => !sentence.endsWith('?') && !ANNOUNCEMENT.test(sentence))
    .filter((sentence) => !NARRATION.test(sentence) || SUBSTANCE.test(sentence))
    .join(' ')
}

function classify(text: string, { text: whole, lead }: Passage): FactKind | null {
  if (COMMIT.test(text)) return 'commit'
  const announcements = sentencesOf(whole).flatMap((sentence) =>
    ANNOUNCEMENT.test(sentence.text) ? sentence.text : [],
  )
  const cuedBy = (parts: string[]): FactKind | undefined =>
    STATEMENTS.find(([, cue]) => parts.some((part) => cue.test(part)))?.[0]
  const cued = cuedBy([text, ...announcements]) ?? cuedBy(lead === null ? [] : [`${lead.replace(/:$/, '')}:`])
  if (cued) return cued
  if (LINE_REFERENCE.test(text)) return 'line-reference'
  return CLAUSE.test(text) && !STATUS_REPORT.test(text) ? 'decision' : null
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

export function statedFacts(item: LaneItem, markdown: string): Fact[] {
  return passagesOf(markdown).flatMap((passage, index, passages) => {
    const claim = shorten(withoutNarration(passage.text), MAX_PASSAGE_CHARS)
    const terms = termsOf(claim)
    const isProse = terms.size >= MIN_TERM_COUNT && isEnglish(claim) && !JSON_FIELD.test(claim)
    const kind = isProse ? classify(claim, passage) : null
    if (kind === null) return []
    const context = contextOf(passage, claim, passages[index - 1])
    const text = context === null ? claim : `${context} … ${claim}`
    const subject = kind === 'commit' ? (COMMIT.exec(claim)?.[1] ?? null) : null
    return draftFact(item, { kind, text, claim, source: 'agent', subject })
  })
}

/** What the agent tells others in a comment that it posts. */
export function postedFacts(call: LaneItem): Fact[] {
  return [...(call.text ?? '').matchAll(POSTED)].flatMap(([, text = '']) => statedFacts(call, text))
}
