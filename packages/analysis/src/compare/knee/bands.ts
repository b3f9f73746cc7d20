import type { ContextBand } from '@tidemark/contract/pages/knee'
import { CUT_TOKENS, type Stratum } from './counts.ts'

const MIN_SESSIONS_FOR_RATE = 5

/** One measure's bands that hold any trial, lowest first. `sessions` holds the strata of each. */
export function chartBands(sessions: Stratum[][]): ContextBand[] {
  const bands = [0, ...CUT_TOKENS].map((fromTokens, band) => {
    const toTokens = CUT_TOKENS[band] ?? null
    return { fromTokens, toTokens, sessionCount: 0, trialCount: 0, eventCount: 0, expectedCount: 0 }
  })
  for (const strata of sessions) {
    for (const [band, sum] of bands.entries()) {
      const earlierCount = sum.trialCount
      for (const { trials, events, trialCount, eventCount } of strata) {
        const bandTrialCount = trials[band] ?? 0
        sum.trialCount += bandTrialCount
        sum.eventCount += events[band] ?? 0
        sum.expectedCount += (bandTrialCount * eventCount) / trialCount
      }
      if (sum.trialCount > earlierCount) sum.sessionCount++
    }
  }
  return bands
    .filter(({ trialCount }) => trialCount > 0)
    .map(({ expectedCount, ...band }) => {
      const rate = (count: number): number | null =>
        band.sessionCount < MIN_SESSIONS_FOR_RATE ? null : (100 * count) / band.trialCount
      return { ...band, per100: rate(band.eventCount), expectedPer100: rate(expectedCount) }
    })
}
