import type { ContextBand } from '@tidemark/contract/pages/knee'
import { CUT_TOKENS, type Stratum } from './counts.ts'

const MIN_SESSIONS_FOR_RATE = 5

/** Gathers one measure's counts by band, a session at a time. */
export class BandTally {
  readonly #bands = [0, ...CUT_TOKENS].map((fromTokens, index) => ({
    index,
    fromTokens,
    sessionCount: 0,
    trialCount: 0,
    eventCount: 0,
    expectedCount: 0,
  }))

  addSession(strata: readonly Stratum[]): void {
    for (const band of this.#bands) {
      const trialsSoFar = band.trialCount
      for (const stratum of strata) {
        const trials = stratum.trials[band.index] ?? 0
        if (trials === 0) continue
        band.trialCount += trials
        band.eventCount += stratum.events[band.index] ?? 0
        band.expectedCount += (trials * stratum.eventCount) / stratum.trialCount
      }
      if (band.trialCount > trialsSoFar) band.sessionCount++
    }
  }

  /** The bands that hold any trial, lowest first. */
  chart(): ContextBand[] {
    return this.#bands
      .filter((band) => band.trialCount > 0)
      .map(({ index, expectedCount, ...band }) => {
        const rate = (count: number): number | null =>
          band.sessionCount < MIN_SESSIONS_FOR_RATE ? null : (100 * count) / band.trialCount
        return {
          ...band,
          toTokens: CUT_TOKENS[index] ?? null,
          per100: rate(band.eventCount),
          expectedPer100: rate(expectedCount),
        }
      })
  }
}
