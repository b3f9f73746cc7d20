/** The facts in the user's own words. */
import type { LaneItem } from '../sessions/index.ts'
import { ASSENT, CORRECTION, HEDGE, PERSONAL, PICK, PREFERENCE, VETO, WISH } from './cues.ts'
import { draftFact } from './draft.ts'
import type { Fact, Span } from './ledger.ts'
import { ownWords } from './own-words.ts'
import { passagesOf, plain, sentencesOf, shorten } from './passages.ts'
import { statedFacts } from './stated-facts.ts'
import { isEnglish, termsOf } from './terms.ts'

/** Up to here a prompt is one fact; a longer one is a fact a passage. */
const WHOLE_PROMPT_CHARS = 600
const SHORT_MESSAGE_CHARS = 250
const MAX_QUESTION_CHARS = 240
const MIN_TERM_COUNT = 2
const MIN_GOAL_TERM_COUNT = 3

function weigh(text: string): Pick<Fact, 'kind' | 'importance' | 'role'> {
  // Without the language, a standing wish cannot be told from a passing one, so it is taken to stand.
  if (!isEnglish(text)) return { kind: 'instruction', importance: 0.7, role: 'standing' }
  if (PICK.test(text)) return { kind: 'instruction', importance: 0.4, role: 'request' }
  const statements = sentencesOf(text).filter((sentence) => !sentence.text.endsWith('?'))
  const isShort = text.length <= SHORT_MESSAGE_CHARS
  const firm =
    isShort || PERSONAL.test(text) ? statements.filter((sentence) => !HEDGE.test(sentence.text)) : []
  const says = (cue: RegExp): boolean => firm.some((sentence) => cue.test(sentence.text))
  if (says(VETO)) return { kind: 'decision', importance: 0.95, role: 'standing' }
  if (says(PREFERENCE)) return { kind: 'instruction', importance: 0.9, role: 'standing' }
  if (isShort && says(WISH)) return { kind: 'instruction', importance: 0.8, role: 'standing' }
  if (CORRECTION.test(text)) return { kind: 'instruction', importance: 0.75, role: 'correction' }
  return { kind: 'instruction', importance: statements.length > 0 ? 0.7 : 0.6, role: 'request' }
}

function piecesOf(prompt: string): (Span & { text: string })[] {
  const own = ownWords(prompt)
  const text = plain(own)
  if (text.length > WHOLE_PROMPT_CHARS && isEnglish(text)) return passagesOf(own)
  return [{ start: own.length - own.trimStart().length, end: own.trimEnd().length, text }]
}

function spokenFacts(item: LaneItem, words: string, hasSpans: boolean): Fact[] {
  return piecesOf(words).flatMap(({ start, end, text }, index) => {
    const weight = weigh(text)
    // The later passages of a long request mostly elaborate on it.
    if (index > 0 && weight.role === 'request') weight.importance *= 0.6
    const fact = draftFact(item, { ...weight, text, source: 'user', span: hasSpans ? { start, end } : null })
    return fact.terms.size >= (weight.role === 'standing' ? 1 : MIN_TERM_COUNT) ? fact : []
  })
}

function answerFact(item: LaneItem, question: string, answer: string, importance: number): Fact {
  const text =
    question === '' ? plain(answer) : `${shorten(plain(question), MAX_QUESTION_CHARS)} → ${plain(answer)}`
  // The question weighs in only where the answer says too little by itself.
  const claim = termsOf(answer).size > MIN_GOAL_TERM_COUNT ? answer : text
  return draftFact(item, { kind: 'decision', text, claim, source: 'user', importance })
}

/** "Yes" decides whatever the agent last asked. */
function assentFacts(item: LaneItem, prompt: string, lastReply: LaneItem | null): Fact[] {
  const question = sentencesOf(passagesOf(lastReply?.text ?? '').at(-1)?.text ?? '').at(-1)?.text
  return question?.endsWith('?') ? [{ ...answerFact(item, question, prompt, 0.5), role: 'request' }] : []
}

/** The agent wrote the plan, and the user approved it: its title is the goal, and the rest was decided. */
function planFacts(item: LaneItem, plan: string): Fact[] {
  const heading = /^#{1,3} (.+)/m.exec(plan)
  const decided = statedFacts(item, plan)
  if (!heading) return decided
  const span = { start: heading.index, end: heading.index + heading[0].length }
  const text = plain(heading[1] ?? '')
  return [
    draftFact(item, { kind: 'instruction', text, source: 'user', importance: 0.9, role: 'goal', span }),
    ...decided,
  ]
}

function factsOfItem(item: LaneItem, lastReply: LaneItem | null): Fact[] {
  const { kind, detail } = item
  const text = item.text?.trimEnd() ?? ''
  if (detail?.answers)
    return detail.answers.map(({ question, answer }) => answerFact(item, question, answer, 0.85))
  if (detail?.userWords) return spokenFacts(item, detail.userWords, false)
  // The focus of a round is said to the summariser, and recorded after it.
  if (kind === 'command') return item.name === '/compact' ? [] : spokenFacts(item, text, true)
  if (kind !== 'prompt') return []
  if (detail?.plan) return planFacts(item, text)
  return ASSENT.test(text) && termsOf(text).size < MIN_TERM_COUNT
    ? assentFacts(item, text, lastReply)
    : spokenFacts(item, text, true)
}

/** A request or a correction is settled once the agent has answered it and the user has moved on. */
export function userFacts(items: LaneItem[]): Fact[] {
  const facts: Fact[] = []
  let waiting: Fact[] = []
  let lastReply: LaneItem | null = null
  for (const item of items) {
    if (item.kind === 'prompt' && lastReply !== null) {
      for (const request of waiting) request.settledBy = item
      waiting = []
    }
    for (const fact of factsOfItem(item, lastReply)) {
      facts.push(fact)
      if (fact.role === 'request' || fact.role === 'correction') waiting.push(fact)
    }
    if (item.kind === 'reply') lastReply = item
    else if (item.kind === 'call' || item.kind === 'prompt') lastReply = null
  }
  const goal = facts.find(
    ({ source, terms, role }) => role === 'goal' || (source === 'user' && terms.size >= MIN_GOAL_TERM_COUNT),
  )
  if (goal?.kind === 'instruction') Object.assign(goal, { role: 'goal', importance: 0.9, settledBy: null })
  return facts
}
