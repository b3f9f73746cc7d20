import type { Ladder, RungGap } from '@tidemark/contract/pages/compare'
import type { Interval } from '@tidemark/contract/v1/common'
import { type Outcome, OUTCOMES } from '@tidemark/contract/v1/enums'
import { medianOf, sumOf } from '../../lists.ts'
import { shareGap, weightedShare, wilsonInterval } from '../intervals.ts'

const MIN_SESSIONS_FOR_SHARE = 5
const MIN_SESSIONS_PER_BAND = 3

/** The numbers of requests at which the bands of like length start. */
const BAND_STARTS = [0, 50, 100, 200]

export type GroupSession = { requestCount: number; outcome: Outcome }
type Group = readonly GroupSession[]
type Stratum = { first: Group; second: Group }

export type GroupComparison = { first: Ladder; second: Ladder; gaps: RungGap[] }

/**
 * Compares two groups that share no session. The adjusted gap is weighted to the lengths of the first group.
 * Neither gap is a verdict, since a session's final length is itself an outcome.
 */
export function compareGroups(first: Group, second: Group): GroupComparison {
  const bands = BAND_STARTS.map((start, index) => {
    const isInBand = ({ requestCount }: GroupSession): boolean =>
      requestCount >= start && requestCount < (BAND_STARTS[index + 1] ?? Infinity)
    return { first: first.filter(isInBand), second: second.filter(isInBand) }
  }).filter((band) => Math.min(band.first.length, band.second.length) >= MIN_SESSIONS_PER_BAND)
  const gaps = OUTCOMES.slice(1).map((rung) => {
    const rawShares = sharesOver([{ first, second }], rung)
    const likeLengthShares = sharesOver(bands, rung)
    const adjusted = likeLengthShares && shareGap(...likeLengthShares)
    return { rung, raw: rawShares && shareGap(...rawShares), adjusted, likeLengthShares }
  })
  return { first: buildLadder(first), second: buildLadder(second), gaps }
}

export function buildLadder(sessions: Group): Ladder {
  const sessionCount = sessions.length
  const rungs = OUTCOMES.map((rung) => {
    const reachedCount = countReaching(sessions, rung)
    const reachedShare =
      sessionCount < MIN_SESSIONS_FOR_SHARE ? null : wilsonInterval(reachedCount / sessionCount, sessionCount)
    return { rung, reachedCount, reachedShare }
  })
  return { sessionCount, medianRequests: medianOf(sessions.map(({ requestCount }) => requestCount)), rungs }
}

export function shareReaching({ rungs }: Pick<Ladder, 'rungs'>, outcome: Outcome): Interval | null {
  return rungs.find(({ rung }) => rung === outcome)?.reachedShare ?? null
}

/** Each group's share, weighted to the first group's strata. */
function sharesOver(strata: Stratum[], rung: Outcome): RungGap['likeLengthShares'] {
  const [first, second] = (['first', 'second'] as const).map((side) => {
    const parts = strata.map((stratum) => ({
      count: countReaching(stratum[side], rung),
      total: stratum[side].length,
      weight: stratum.first.length,
    }))
    return sumOf(parts, ({ total }) => total) < MIN_SESSIONS_FOR_SHARE ? null : weightedShare(parts)
  })
  return first && second ? [first, second] : null
}

/** How many sessions are at a rung or higher. */
function countReaching(sessions: Group, rung: Outcome): number {
  const reaching = OUTCOMES.slice(OUTCOMES.indexOf(rung))
  return sumOf(sessions, ({ outcome }) => Number(reaching.includes(outcome)))
}
