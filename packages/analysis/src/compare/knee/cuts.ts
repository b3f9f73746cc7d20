import type { KneeMeasure } from '@tidemark/contract/pages/enums'
import type { Interval } from '@tidemark/contract/v1/common'
import { sumSimple } from 'simple-statistics'
import { clusteredMargin, Z_95 } from '../intervals.ts'
import { CUT_TOKENS, type Stratum } from './counts.ts'

export const MIN_SESSIONS = 15

export type CutTest = {
  measure: KneeMeasure
  cutTokens: number
  /** Sessions with an event among like calls on both sides of the cut. */
  sessionCount: number
  /** The Mantel-Haenszel ratio of the rate at or above the cut to the rate below it, within sessions. */
  ratio: Interval
  z: number
}

/** A session's events on each side of a cut, each weighted by the share of trials on the other side. */
type Sides = { above: number; below: number }

/** One measure's cuts that can be tested, and the most sessions that any cut has. */
export function testCuts(
  measure: KneeMeasure,
  sessions: Stratum[][],
): { tests: CutTest[]; sessionCount: number } {
  let sessionCount = 0
  const spanning = sessions.filter((strata) => strata.some(spansBands))
  const tests = CUT_TOKENS.flatMap((cutTokens, lastBandBelow) => {
    const sides = spanning
      .map((strata) => splitAtCut(strata, lastBandBelow))
      .filter(({ above, below }) => above + below > 0)
    sessionCount = Math.max(sessionCount, sides.length)
    const test = testSides(sides)
    return test ? { measure, cutTokens, ...test } : []
  })
  return { tests, sessionCount }
}

/** Any other stratum adds nothing to either side of any cut. */
function spansBands({ trials, trialCount, eventCount }: Stratum): boolean {
  return eventCount > 0 && !trials.includes(trialCount)
}

function splitAtCut(strata: readonly Stratum[], lastBandBelow: number): Sides {
  const sides = { above: 0, below: 0 }
  for (const { trials, events, trialCount, eventCount } of strata) {
    if (eventCount === 0) continue
    let trialsBelow = 0
    let eventsBelow = 0
    for (let band = 0; band <= lastBandBelow; band++) {
      trialsBelow += trials[band] ?? 0
      eventsBelow += events[band] ?? 0
    }
    sides.above += ((eventCount - eventsBelow) * trialsBelow) / trialCount
    sides.below += (eventsBelow * (trialCount - trialsBelow)) / trialCount
  }
  return sides
}

function testSides(sides: readonly Sides[]): Omit<CutTest, 'measure' | 'cutTokens'> | null {
  const above = sumSimple(sides.map((session) => session.above))
  const below = sumSimple(sides.map((session) => session.below))
  if (sides.length < MIN_SESSIONS || above === 0 || below === 0) return null
  const squaredResiduals = (ratio: number): number =>
    sumSimple(sides.map((session) => (session.above - ratio * session.below) ** 2))
  const value = above / below
  const spread = Math.exp(clusteredMargin(Z_95, squaredResiduals(value), sides.length) / above)
  return {
    sessionCount: sides.length,
    ratio: { value, low: value / spread, high: value * spread },
    z: above === below ? 0 : (above - below) / Math.sqrt(squaredResiduals(1)),
  }
}
