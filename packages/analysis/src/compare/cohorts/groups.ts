import type { Ladder, RungGap } from '@tidemark/contract/pages/compare'
import type { Interval } from '@tidemark/contract/v1/common'
import { OUTCOMES } from '@tidemark/contract/v1/enums'
import { median, sum } from 'simple-statistics'
import type { Outcome } from '../../outcomes/index.ts'
import { shareGap, weightedShare, wilsonInterval } from '../intervals.ts'

const MIN_SESSIONS_FOR_SHARE = 5
const MIN_SESSIONS_PER_BAND = 3

const LENGTH_BANDS = [
  { minRequests: 0, maxRequests: 49 },
  { minRequests: 50, maxRequests: 99 },
  { minRequests: 100, maxRequests: 199 },
  { minRequests: 200, maxRequests: null },
]

export type GroupSession = { requestCount: number; outcome: Outcome }

/** How many sessions are at a rung or higher. */
type RungCount = { sessionCount: number; reachedCount: number; reachedShare: Interval | null }

type Stratum = { first: RungCount; second: RungCount }
type Shares = [first: Interval, second: Interval]

export type GroupComparison = { first: Ladder; second: Ladder; gaps: RungGap[] }

/**
 * Compares two groups that share no session. The adjusted gap is weighted to the lengths of the first group.
 * Neither gap is a verdict, since a session's final length is itself an outcome.
 */
export function compareGroups(
  first: readonly GroupSession[],
  second: readonly GroupSession[],
): GroupComparison {
  return {
    first: buildLadder(first),
    second: buildLadder(second),
    gaps: OUTCOMES.slice(1).map((rung) => gapAtRung(first, second, rung)),
  }
}

export function buildLadder(sessions: readonly GroupSession[]): Ladder {
  return {
    sessionCount: sessions.length,
    medianRequests: sessions.length === 0 ? null : median(sessions.map((session) => session.requestCount)),
    rungs: OUTCOMES.map((rung) => {
      const { reachedCount, reachedShare } = tallyRung(sessions, rung)
      return { rung, reachedCount, reachedShare }
    }),
  }
}

function gapAtRung(first: readonly GroupSession[], second: readonly GroupSession[], rung: Outcome): RungGap {
  const bands = LENGTH_BANDS.map(({ minRequests, maxRequests }) => {
    const isInBand = ({ requestCount }: GroupSession): boolean =>
      requestCount >= minRequests && requestCount <= (maxRequests ?? Infinity)
    return {
      first: tallyRung(first.filter(isInBand), rung),
      second: tallyRung(second.filter(isInBand), rung),
    }
  })
  const rawShares = sharesOver([{ first: tallyRung(first, rung), second: tallyRung(second, rung) }])
  const likeLengthShares = sharesOver(
    bands.filter(
      (band) => Math.min(band.first.sessionCount, band.second.sessionCount) >= MIN_SESSIONS_PER_BAND,
    ),
  )
  return {
    rung,
    raw: rawShares && shareGap(...rawShares),
    adjusted: likeLengthShares && shareGap(...likeLengthShares),
    likeLengthShares,
  }
}

/** Each group's share, weighted to the first group's strata. */
function sharesOver(strata: readonly Stratum[]): Shares | null {
  const [first, second] = (['first', 'second'] as const).map((side) => {
    const parts = strata.map((stratum) => ({
      count: stratum[side].reachedCount,
      total: stratum[side].sessionCount,
      weight: stratum.first.sessionCount,
    }))
    return sum(parts.map((part) => part.total)) < MIN_SESSIONS_FOR_SHARE ? null : weightedShare(parts)
  })
  return first && second ? [first, second] : null
}

function tallyRung(sessions: readonly GroupSession[], rung: Outcome): RungCount {
  const reaching = OUTCOMES.slice(OUTCOMES.indexOf(rung))
  const sessionCount = sessions.length
  const reachedCount = sessions.filter((session) => reaching.includes(session.outcome)).length
  const reachedShare =
    sessionCount < MIN_SESSIONS_FOR_SHARE ? null : wilsonInterval(reachedCount / sessionCount, sessionCount)
  return { sessionCount, reachedCount, reachedShare }
}
