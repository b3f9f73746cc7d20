/** Cost per request and rounds per session, before and after a change, like for like. */
import type { Interval } from '@tidemark/contract/v1/common'
import { groupBy, sumOf } from '../../lists.ts'
import { estimateShift, type Observation } from './shift.ts'

export type CostedSession = {
  isAfter: boolean
  day: number
  model: string
  project: string | null
  /** At one set of prices for both sides. */
  costUsd: number
  requestCount: number
  mainRequestCount: number
  outputTokens: number
  /** Null where the transcript does not show its rounds. */
  roundCount: number | null
}

export type Side = {
  sessionCount: number
  dayCount: number
  usdPerRequest: number | null
  roundsPerSession: number | null
}

export type BeforeAfter = {
  before: Side
  after: Side
  /** Sessions whose model and project occur on one side only. */
  unmatchedCount: number
  /** As a share of the cost before, so that −0.25 is a saving of a quarter. */
  costChange: Interval | null
  /** In rounds per session. */
  roundChange: Interval | null
}

export type CostFinding = 'cheaper' | 'dearer' | 'no-saving' | 'unclear'

export const MIN_SIDE = { sessionCount: 10, dayCount: 5 }
/** Of 98%, since two measures are tested. */
const Z = 2.326348
const SETTLED_SESSIONS = 50
const MIN_PROJECT_SESSIONS = 3
const MIN_COMPACTED_SESSIONS = 8
/** Habits drift by this much without any change. */
const LEAST_CLAIMED_SHARE = 0.05
const WORTHWHILE_SHARE = 0.1

const MOST_WEIGHED_REQUESTS = 150

/** Long sessions hold the spend, so they count for more, but not so much that a few of them decide. */
export const weighSession = (requestCount: number): number => Math.min(requestCount, MOST_WEIGHED_REQUESTS)

type Grouped = CostedSession & { group: string }

/** Projects of a session or two are one group, or someone who often starts afresh could never be judged. */
function keepMatched(sessions: CostedSession[]): Grouped[] {
  const projects = groupBy(sessions, ({ project }) => project)
  const grouped = sessions.map((session) => {
    const isRare = (projects.get(session.project)?.length ?? 0) < MIN_PROJECT_SESSIONS
    return { ...session, group: `${session.model}\n${isRare ? null : session.project}` }
  })
  return [...groupBy(grouped, ({ group }) => group).values()]
    .filter((members) => new Set(members.map(({ isAfter }) => isAfter)).size === 2)
    .flat()
}

function describeSide(sessions: CostedSession[]): Side {
  const ratio = (part: number, whole: number): number | null => (whole > 0 ? part / whole : null)
  const shown = sessions.flatMap(({ roundCount }) => roundCount ?? [])
  return {
    sessionCount: sessions.length,
    dayCount: new Set(sessions.map(({ day }) => day)).size,
    usdPerRequest: ratio(
      sumOf(sessions, ({ costUsd }) => costUsd),
      sumOf(sessions, ({ requestCount }) => requestCount),
    ),
    roundsPerSession: ratio(sumOf(shown, Number), shown.length),
  }
}

export const isEnough = ({ sessionCount, dayCount }: Side): boolean =>
  sessionCount >= MIN_SIDE.sessionCount && dayCount >= MIN_SIDE.dayCount

const splitSides = (sessions: CostedSession[]): Record<'before' | 'after', Side> => ({
  before: describeSide(sessions.filter(({ isAfter }) => !isAfter)),
  after: describeSide(sessions.filter(({ isAfter }) => isAfter)),
})

function estimate(
  sessions: Grouped[],
  z: number,
  measure: (session: Grouped) => Pick<Observation, 'value' | 'weight' | 'covariates'>,
): Interval | null {
  if (!Object.values(splitSides(sessions)).every(isEnough)) return null
  return estimateShift(
    sessions.map((each) => ({ isAfter: each.isAfter, group: each.group, day: each.day, ...measure(each) })),
    z,
  )
}

/**
 * Nothing is adjusted for that the change itself could move: never the context or the cache, and the length of a
 * session only if `isLengthUnaffected`.
 */
export function compareBeforeAfter(sessions: CostedSession[], isLengthUnaffected: boolean): BeforeAfter {
  const matched = keepMatched(sessions)
  // People look again as sessions come in, so the early looks ask for more (Wang and Tsiatis).
  const z = Z * Math.max(1, SETTLED_SESSIONS / sessions.filter(({ isAfter }) => isAfter).length) ** 0.25
  const logChange = estimate(matched, z, ({ costUsd, requestCount, mainRequestCount, outputTokens }) => ({
    value: Math.log(costUsd / requestCount),
    weight: weighSession(requestCount),
    covariates: [
      Math.log1p(outputTokens / requestCount),
      mainRequestCount / requestCount,
      isLengthUnaffected ? Math.log(mainRequestCount) : 0,
    ],
  }))
  const showingRounds = matched.filter(({ roundCount }) => roundCount !== null)
  const hasRounds = showingRounds.filter(({ roundCount }) => roundCount).length >= MIN_COMPACTED_SESSIONS
  return {
    ...splitSides(matched),
    unmatchedCount: sessions.length - matched.length,
    costChange: logChange && {
      value: Math.expm1(logChange.value),
      low: Math.expm1(logChange.low),
      high: Math.expm1(logChange.high),
    },
    roundChange: estimate(hasRounds ? showingRounds : [], z, ({ roundCount, mainRequestCount }) => ({
      value: roundCount ?? 0,
      weight: 1,
      covariates: isLengthUnaffected ? [mainRequestCount] : [],
    })),
  }
}

/** Finding no change is not enough for `no-saving`: the interval has to rule out one worth having. */
export function judgeCost(change: Interval | null, promisedChange: number | null): CostFinding {
  if (!change) return 'unclear'
  if (change.high < 0 && change.value <= -LEAST_CLAIMED_SHARE) return 'cheaper'
  if (change.low > 0 && change.value >= LEAST_CLAIMED_SHARE) return 'dearer'
  const promisedShare = promisedChange !== null && promisedChange < 0 ? -promisedChange : Infinity
  const soughtShare = Math.min(WORTHWHILE_SHARE, promisedShare)
  return change.low > -soughtShare ? 'no-saving' : 'unclear'
}
