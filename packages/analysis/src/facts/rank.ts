/** Which facts matter most. */
import type { Fact, Habit, Verdict } from './ledger.ts'
import { likeness } from './terms.ts'

const LEADING_COUNT = 10
/** Below this, a loss is not worth leading with. */
export const IMPORTANT = 0.45
const SETTLED_FACTOR = 0.3
const BLURRED_FACTOR = 0.85
/** What was said just before a round is what the work in hand rests on. */
const RECENT_BOOST = 0.6
const MAX_BOOSTED = 0.8
const RECENT_HALF_LIFE_REQUESTS = 20
const MAX_PER_KIND = 4
const MAX_PER_ITEM = 2
const MAX_LIKENESS = 0.35

export function importanceOf(fact: Fact, isSettled: boolean, ageRequests = Infinity): number {
  if (isSettled) return fact.importance * SETTLED_FACTOR
  const boost = RECENT_BOOST * 2 ** (-ageRequests / RECENT_HALF_LIFE_REQUESTS)
  // Capped, so that a recent remark never outranks a standing rule.
  return fact.importance + Math.max(0, Math.min(fact.importance * boost, MAX_BOOSTED - fact.importance))
}

/** Takes from the front of `ranked`, passing over what is too like something taken. */
export function pickVaried<Entry extends { fact: Fact }>(
  ranked: Entry[],
  count: number,
  maxPerKind = count,
): Entry[] {
  const picked: Entry[] = []
  for (const entry of ranked) {
    if (picked.length === count) break
    const { kind, item, terms } = entry.fact
    const countOf = (matches: (other: Fact) => boolean): number =>
      picked.filter(({ fact }) => matches(fact)).length
    const isVaried =
      countOf((other) => other.kind === kind) < maxPerKind &&
      (item.kind !== 'reply' || countOf((other) => other.item === item) < MAX_PER_ITEM) &&
      countOf((other) => likeness(terms, other.terms) > MAX_LIKENESS) === 0
    if (isVaried) picked.push(entry)
  }
  return picked
}

/** A fact that was already blurred before this round is not this round's loss, unless it has now gone. */
export function leadingLossesOf(verdicts: Verdict[]): Verdict[] {
  const weightOf = ({ fate, importance, earlierFate }: Verdict): number => {
    if (fate === 'lost') return importance
    return fate === 'blurred' && earlierFate !== 'blurred' ? importance * BLURRED_FACTOR : 0
  }
  const ranked = verdicts
    .filter((verdict) => weightOf(verdict) >= IMPORTANT)
    .sort((a, b) => weightOf(b) - weightOf(a) || a.ageRequests - b.ageRequests)
  return pickVaried(ranked, LEADING_COUNT, MAX_PER_KIND)
}

export function habitFor({ kind, source, role }: Pick<Fact, 'kind' | 'source' | 'role'>): Habit | null {
  if (kind === 'file-read' || kind === 'file-edited' || kind === 'line-reference') return null
  if (role === 'goal') return 'state-goal'
  if (kind === 'task' || kind === 'command' || kind === 'commit' || kind === 'reference')
    return 'write-it-down'
  return source === 'user' ? 'say-preference' : 'restate-conclusion'
}
