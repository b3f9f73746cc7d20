/** What the next summary is most likely to drop, of the things that matter. */
import { type Fact, IMPORTANT, type Knowledge, plain, shorten } from '../facts/index.ts'
import { rankFacts } from './fact-entries.ts'

const MAX_FOCUS_CHARS = 900
const MAX_FOCUS_FACT_CHARS = 180
const FOCUS_OPENING =
  'Keep the reasons for decisions, what was rejected, and what failed with its exact error.'

/** Summaries restate the goal and the latest requests unasked, and cannot keep what an earlier one has dropped. */
export function findAtRisk(knowledge: Knowledge): Fact[] {
  const { lane, facts, positionOf } = knowledge
  const lastRound = lane.rounds.at(-1)
  const isInContext = ({ item, repeats, role }: Fact): boolean =>
    role === 'standing' || !lastRound || positionOf(repeats.at(-1) ?? item) > positionOf(lastRound)
  const exposed = facts.filter((fact) => fact.role !== 'goal' && fact.role !== 'request' && isInContext(fact))
  return rankFacts(knowledge, exposed)
    .filter(({ priority }) => priority >= IMPORTANT * 0.8)
    .map(({ fact }) => fact)
}

/** One line, to follow `/compact`. */
export function writeFocus(atRisk: Fact[]): string {
  let focus = FOCUS_OPENING
  for (const { text } of atRisk) {
    const longer = `${focus}${focus === FOCUS_OPENING ? ' Keep word for word:' : ';'} “${shorten(plain(text), MAX_FOCUS_FACT_CHARS)}”`
    if (longer.length <= MAX_FOCUS_CHARS) focus = longer
  }
  return focus.replace(/\p{Cc}/gu, ' ')
}
