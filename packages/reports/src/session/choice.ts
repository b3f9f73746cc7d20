/** Continue, compact or start fresh, from the latest request of a session. */
import { ceilingOf } from '@tidemark/advisor/limit'
import { baselineOf, cacheAt, choose, estimateRemaining, lifetimeMs } from '@tidemark/analysis/cost'
import type { SessionParams } from '@tidemark/contract/pages/common'
import type { ChoiceView } from '@tidemark/contract/pages/what-if'
import { scanSessions } from '@tidemark/store/queries'
import { median, quantile } from 'simple-statistics'
import { findLimits } from '../advisor/limits.ts'
import type { Context } from '../context.ts'
import { loadGrowthTokens, loadHabits } from '../cost/habits.ts'
import { findTariff } from '../cost/tariffs.ts'
import { NotFound } from '../errors.ts'
import { onThisMachine } from '../machines.ts'
import { openText } from '../open-session.ts'
import { isLive } from '../sessions.ts'

const HORIZON_REQUESTS = 100

export function viewChoice(context: Context, query: SessionParams): ChoiceView {
  const loaded = openText(context, query)
  const [lane] = loaded.session.lanes
  const requestIndex = (lane?.requests.length ?? 0) - 1
  const request = lane?.requests[requestIndex]
  if (!lane || !request) throw new NotFound('This session has no request that records its context.')

  const { agent } = loaded
  const [habits, growthTokens] = [loadHabits(context, agent), loadGrowthTokens(context, agent)]
  const finished = scanSessions(context.store, onThisMachine(context, { agent, isAutomated: false }), [
    'mainRequestCount',
    'endedAtMs',
  ]).filter(
    (session) => session.mainRequestCount > 0 && session.key !== loaded.key && !isLive(context, session),
  )
  const remaining = estimateRemaining(
    finished.map(({ mainRequestCount }) => mainRequestCount),
    requestIndex + 1,
  )
  const limits = findLimits(context, loaded, lane)
  const { thresholdTokens } = limits
  const cache = cacheAt(lane.requests, requestIndex)
  const tariff = findTariff(context.prices, { ...request, cache })
  const { contextTokens } = request
  const situation = tariff && {
    contextTokens,
    baselineTokens: baselineOf(lane),
    growthTokens,
    thresholdTokens: ceilingOf(limits)?.tokens ?? Infinity,
    habits,
    tariff,
  }
  return {
    outlooks: situation && {
      warm: choose({ ...situation, isWarm: true }, remaining, HORIZON_REQUESTS),
      cold: choose({ ...situation, isWarm: false }, remaining, HORIZON_REQUESTS),
    },
    remaining: remaining && {
      low: quantile(remaining, 0.1),
      median: median(remaining),
      high: quantile(remaining, 0.9),
    },
    cacheLifetimeMs: lifetimeMs(cache, request.model),
    growthTokens,
    thresholdTokens,
    isSwitchedOff: limits.isSwitchedOff ?? false,
    windowTokens: limits.windowTokens,
    habits,
  }
}
