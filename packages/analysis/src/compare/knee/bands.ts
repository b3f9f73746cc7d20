import type { ContextBand } from '@tidemark/contract/pages/knee'
import { sumOf } from '../../lists.ts'
import { CUT_TOKENS, type Stratum } from './counts.ts'

const MIN_SESSIONS_FOR_RATE = 5

/** One measure's bands that hold any trial, lowest first. `sessions` holds the strata of each. */
export function chartBands(sessions: Stratum[][]): ContextBand[] {
  const strata = sessions.flat()
  return [0, ...CUT_TOKENS].flatMap((fromTokens, band) => {
    const trialsOf = ({ trials }: Stratum): number => trials[band] ?? 0
    const trialCount = sumOf(strata, trialsOf)
    if (trialCount === 0) return []
    const sessionCount = sumOf(sessions, (own) => Number(own.some(trialsOf)))
    const eventCount = sumOf(strata, ({ events }) => events[band] ?? 0)
    const expectedCount = sumOf(strata, (each) => (trialsOf(each) * each.eventCount) / each.trialCount)
    const rate = (count: number): number | null =>
      sessionCount < MIN_SESSIONS_FOR_RATE ? null : (100 * count) / trialCount
    const [per100, expectedPer100] = [rate(eventCount), rate(expectedCount)]
    const toTokens = CUT_TOKENS[band] ?? null
    return { fromTokens, toTokens, sessionCount, trialCount, eventCount, per100, expectedPer100 }
  })
}
