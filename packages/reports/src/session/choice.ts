/** Continue, compact or start fresh, from the latest request of a session. */
import { ceilingOf } from '@tidemark/advisor/limit'
import {
  baselineOf,
  cacheAt,
  choose,
  DEFAULT_GROWTH_TOKENS,
  estimateRemaining,
  lifetimeMs,
  meanGrowthTokens,
} from '@tidemark/analysis/cost'
import type { SessionParams } from '@tidemark/contract/pages/common'
import type { ChoiceView, Habits } from '@tidemark/contract/pages/what-if'
import { latestRevision } from '@tidemark/store/derived'
import { GROWTH } from '@tidemark/store/findings'
import { queryFindings, querySessions, type StoredSession } from '@tidemark/store/queries'
import { median, quantile } from 'simple-statistics'
import { findLimits } from '../advisor/limits.ts'
import type { Context } from '../context.ts'
import { loadHabits } from '../cost/habits.ts'
import { findTariff } from '../cost/tariffs.ts'
import { NotFound } from '../errors.ts'
import { openSession } from '../open-session.ts'
import { createMemory } from '../remember.ts'
import { isLive } from '../sessions.ts'

const HORIZON_REQUESTS = 100

type History = {
  habits: Habits
  growthTokens: number
  sessions: StoredSession[]
}

/** A live session asks for the same history many times over. */
const remember = createMemory<History>(1)

function loadHistory(context: Context, agent: string): History {
  const { store } = context
  return remember(store, [latestRevision(store), agent], () => {
    const growths = [...queryFindings(store, GROWTH, { agent }).values()].filter((growth) => growth !== null)
    return {
      habits: loadHabits(context, agent),
      growthTokens: meanGrowthTokens(growths) ?? DEFAULT_GROWTH_TOKENS,
      sessions: querySessions(store, { agent, isAutomated: false }).filter(
        ({ mainRequestCount }) => mainRequestCount > 0,
      ),
    }
  })
}

export function viewChoice(context: Context, query: SessionParams): ChoiceView {
  const loaded = openSession(context, query)
  const [lane] = loaded.session.lanes
  const requestIndex = (lane?.requests.length ?? 0) - 1
  const request = lane?.requests[requestIndex]
  if (!lane || !request) throw new NotFound('This session has no request that records its context.')

  const history = loadHistory(context, loaded.agent)
  const { habits, growthTokens } = history
  const finished = history.sessions.filter(
    (session) => session.key !== loaded.key && !isLive(context, session),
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
