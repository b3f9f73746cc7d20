import type { OwnCohorts } from '@tidemark/contract/pages/compare'
import type { Interval } from '@tidemark/contract/v1/common'
import { sumSimple } from 'simple-statistics'
import type { CallTrace } from '../calls/trace.ts'
import { clusteredMargin, Z_95 } from '../intervals.ts'
import { MEASURE_RULES } from '../landmark/windows.ts'

const MIN_SESSIONS = 8
const MIN_EVENTS = 10

type Rate = { per100: number; eventCount: number; sessionCount: number; variance: number }

/** Compares two groups that share no session. Calls of one session are alike, so the session is the unit. */
export function compareRates(first: readonly CallTrace[], second: readonly CallTrace[]): OwnCohorts['rates'] {
  return MEASURE_RULES.map(({ measure, flag }) => {
    const [a, b] = [measureRate(first, flag), measureRate(second, flag)]
    return {
      measure,
      firstPer100: a?.per100 ?? null,
      secondPer100: b?.per100 ?? null,
      gapPer100: a && b && a.eventCount + b.eventCount >= MIN_EVENTS ? subtractRates(a, b) : null,
    }
  })
}

function measureRate(traces: readonly CallTrace[], flag: number): Rate | null {
  const sessions = traces
    .filter(({ flags }) => flags.length > 0)
    .map(({ flags }) => ({
      calls: flags.length,
      events: flags.reduce((count, callFlags) => count + (callFlags & flag ? 1 : 0), 0),
    }))
  if (sessions.length < MIN_SESSIONS) return null
  const callCount = sumSimple(sessions.map(({ calls }) => calls))
  const eventCount = sumSimple(sessions.map(({ events }) => events))
  const per100 = (100 * eventCount) / callCount
  // How far the rate moves without each session. Plain residuals would miss the pull of one very long session.
  const shifts = sessions.map(
    ({ calls, events }) => (100 * (eventCount - events)) / (callCount - calls) - per100,
  )
  const variance = sumSimple(shifts.map((shift) => shift ** 2))
  return { per100, eventCount, sessionCount: sessions.length, variance }
}

function subtractRates(first: Rate, second: Rate): Interval {
  const value = first.per100 - second.per100
  const sessionCount = Math.min(first.sessionCount, second.sessionCount)
  const margin = clusteredMargin(Z_95, first.variance + second.variance, sessionCount)
  return { value, low: value - margin, high: value + margin }
}
