/** How much of a plan's window a dollar at list price takes, and whether that holds for sessions left out of the fit. */
import { countAtMost, groupBy, medianOf, sortBy, sumOf } from '../lists.ts'
import { groupByReset } from './usage-windows.ts'

/** Readings are whole percents, so over a shorter rise their rounding alone would come near the allowed error. */
const CLIMB_POINTS = 5
const MIN_CLIMBS = 8
export const MIN_FIT_POINTS = CLIMB_POINTS * MIN_CLIMBS
export const MIN_FIT_SESSIONS = 3
export const MAX_FIT_ERROR = 0.25
/** What the plan loses during a longer pause is taken to be spent elsewhere. */
const PAUSE_MS = 600_000
/** As multiples of the list price of a cached token. */
const OTHER_CACHE_WEIGHTS = [0, 0.25, 0.5, 0.75, 1.5, 2, 4]
const CLEARLY_BETTER = 0.8

/** The readings of one plan's windows of one length. */
export type FitReading = { atMs: number; lastAtMs: number; resetsAtMs: number; usedPercent: number }
/** A request that draws on that plan. `cachedUsd` is the part of `usd` that reading the cache cost. */
export type FitRequest = { sessionId: string; atMs: number; usd: number | null; cachedUsd: number }

/** From one reading to the next. */
type Step = { points: number; requests: FitRequest[]; activeMs: number; pausedMs: number }
/** Steps that add up to a rise which can be measured. It belongs to the session that spent most in it. */
type Climb = { sessionId: string; pointsPerUsd: number; cachedShare: number }

export type PlanFit = { sessionCount: number; climbCount: number } & (
  | { verdict: 'too-little' | 'unpriced' }
  | {
      verdict: 'good' | 'inexact' | 'used-elsewhere' | 'weighs-cache-otherwise'
      pointsPerUsd: number
      /** The median session's, each predicted from the others. */
      medianError: number
      /** Of the rise during work, the part that would have come anyway, going by the pauses. */
      unseenShare: number
    }
)

const usdOf = (requests: FitRequest[]): number => sumOf(requests, ({ usd }) => usd ?? 0)
const middleOf = <Row>(rows: Row[], valueOf: (row: Row) => number): number => medianOf(rows.map(valueOf)) ?? 0

function findSteps(window: FitReading[], requests: FitRequest[], timesMs: number[]): Step[] {
  const sightings = window
    .flatMap(({ atMs, lastAtMs, usedPercent, resetsAtMs }) =>
      [atMs, lastAtMs].filter((each) => each < resetsAtMs).map((each) => ({ atMs: each, usedPercent })),
    )
    .sort((a, b) => a.atMs - b.atMs || b.usedPercent - a.usedPercent)
  const steps: Step[] = []
  let [from] = sightings
  for (const to of sightings) {
    // A full window counts no further, and a reading below an earlier one is out of date.
    if (!from || to.usedPercent >= 100) break
    if (to.usedPercent < from.usedPercent || to.atMs === from.atMs) continue
    const between = requests.slice(countAtMost(timesMs, from.atMs), countAtMost(timesMs, to.atMs))
    const marksMs = [from.atMs, ...between.map(({ atMs }) => atMs), to.atMs]
    const gapsMs = marksMs.map((atMs, index) => atMs - (marksMs[index - 1] ?? atMs))
    const pausedMs = sumOf(gapsMs, (gapMs) => (gapMs > PAUSE_MS ? gapMs : 0))
    const points = to.usedPercent - from.usedPercent
    steps.push({ points, requests: between, activeMs: to.atMs - from.atMs - pausedMs, pausedMs })
    from = to
  }
  return steps
}

function joinSteps(steps: Step[]): Climb[] {
  const climbs: Climb[] = []
  let [points, joined] = [0, [] as Step[]]
  for (const step of steps) {
    points += step.points
    joined.push(step)
    if (points < CLIMB_POINTS) continue
    const requests = joined.flatMap((each) => each.requests)
    const bySession = [...groupBy(requests, ({ sessionId }) => sessionId)]
    const [sessionId] = sortBy(bySession, ([, own]) => usdOf(own), 'desc')[0] ?? []
    const usd = usdOf(requests)
    const cachedShare = sumOf(requests, ({ cachedUsd }) => cachedUsd) / usd
    if (sessionId !== undefined && usd > 0)
      climbs.push({ sessionId, pointsPerUsd: points / usd, cachedShare })
    ;[points, joined] = [0, []]
  }
  return climbs
}

/**
 * Rounds and rebuilds are mostly uncached tokens. A rate that suits whole sessions misprices them if the plan charges
 * much more or less for the cache than list prices do, which shows as another weight fitting clearly better.
 */
function weighsCacheOtherwise(climbs: Climb[]): boolean {
  const fitWith = (weight: number): { rate: number; spread: number } => {
    const rates = climbs.map(
      ({ pointsPerUsd, cachedShare }) => pointsPerUsd / (1 + (weight - 1) * cachedShare),
    )
    const rate = medianOf(rates) ?? 0
    return { rate, spread: sumOf(rates, (each) => Math.abs(Math.log(each / rate))) }
  }
  const listed = fitWith(1)
  const [best = listed] = sortBy(OTHER_CACHE_WEIGHTS.map(fitWith), ({ spread }) => spread, 'asc')
  return best.spread < CLEARLY_BETTER * listed.spread && Math.abs(listed.rate / best.rate - 1) > MAX_FIT_ERROR
}

/** `requests` are in time order. Medians keep a burst of use from elsewhere out of the rate. */
export function fitPlan(readings: FitReading[], requests: FitRequest[]): PlanFit {
  const timesMs = requests.map(({ atMs }) => atMs)
  const all = groupByReset(readings).flatMap((window) => findSteps(window, requests, timesMs))
  const steps = all.filter((step) => step.requests.every(({ usd }) => usd !== null))
  const roseInPause = ({ points, pausedMs }: Step): boolean => points > 0 && pausedMs > 0
  const worked = steps.filter((step) => !roseInPause(step))
  const climbs = joinSteps(worked)
  const sessions = [...groupBy(climbs, ({ sessionId }) => sessionId).values()]
  const counts = { sessionCount: sessions.length, climbCount: climbs.length }
  if (climbs.length < MIN_CLIMBS || sessions.length < MIN_FIT_SESSIONS)
    return { ...counts, verdict: steps.length < all.length / 2 ? 'unpriced' : 'too-little' }

  const rates = sessions.map((own) => middleOf(own, (climb) => climb.pointsPerUsd))
  const pointsPerUsd = medianOf(rates) ?? 0
  const heldOutErrors = sessions.map((own, index) => {
    const rate = medianOf(rates.filter((_rate, other) => other !== index)) ?? 0
    return middleOf(own, (climb) => Math.abs(rate / climb.pointsPerUsd - 1))
  })
  const medianError = medianOf(heldOutErrors) ?? 0
  // Steady use from elsewhere inflates every session's rate alike, so only the pauses can show it.
  const unseenPoints = sumOf(
    steps.filter(roseInPause),
    (step) => step.points - pointsPerUsd * usdOf(step.requests),
  )
  const unseenPerMs = Math.max(0, unseenPoints) / (sumOf(steps, ({ pausedMs }) => pausedMs) || Infinity)
  const unseenShare =
    (unseenPerMs * sumOf(worked, ({ activeMs }) => activeMs)) / sumOf(worked, ({ points }) => points)

  const fit = { ...counts, pointsPerUsd, medianError, unseenShare }
  if (unseenShare > MAX_FIT_ERROR * (1 - unseenShare)) return { ...fit, verdict: 'used-elsewhere' }
  if (medianError > MAX_FIT_ERROR) return { ...fit, verdict: 'inexact' }
  return { ...fit, verdict: weighsCacheOtherwise(climbs) ? 'weighs-cache-otherwise' : 'good' }
}
