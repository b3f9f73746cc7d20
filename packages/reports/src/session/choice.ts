/** Continue, compact or start fresh, at one request of a session. */
import { baselineOf, cacheAt, lifetimeMs } from '@tidemark/analysis/bill'
import { type Choice, choose, DEFAULT_GROWTH_TOKENS, estimateRemaining } from '@tidemark/analysis/choice'
import { meanGrowthTokens } from '@tidemark/analysis/replay'
import { countOf, formatShare } from '@tidemark/contract/format'
import type { SessionParams, WindowLimits } from '@tidemark/contract/session'
import type { ChoiceQuery, ChoiceView, Outlook } from '@tidemark/contract/session-cost'
import type { Habits } from '@tidemark/contract/what-if'
import { GROWTH } from '@tidemark/store/findings/growth'
import { createMemory } from '@tidemark/store/latest-results'
import { querySessions, type StoredSession } from '@tidemark/store/queries'
import { latestRevision } from '@tidemark/store/revisions'
import { median, quantile } from 'simple-statistics'
import type { Context } from '../context.ts'
import { NotFound } from '../errors.ts'
import { loadHabits } from '../cost/habits.ts'
import { medianOf } from '../median.ts'
import { openSession } from './open-session.ts'
import { findLimits } from './session.ts'
import { isLive } from '../sessions.ts'
import { findTariff } from '../cost/tariffs.ts'

const HORIZON_REQUESTS = 100
const USUAL_THRESHOLD_SHARE = 0.83
const NAMES = { compact: 'Compacting', fresh: 'Starting fresh' }

type History = {
  habits: Habits
  growthTokens: number
  /** Where this user's sessions usually compact by themselves. */
  thresholdTokens: number | null
  sessions: StoredSession[]
}

/** Moving along a session asks for the same history many times over. */
const remember = createMemory<History>(1)

function loadHistory(context: Context, agent: string): History {
  const { store } = context
  return remember(store, [latestRevision(store), agent], () => {
    const growths = [...GROWTH.query(store, { agent }).values()].filter((growth) => growth !== null)
    return {
      habits: loadHabits(context, agent),
      growthTokens: meanGrowthTokens(growths) ?? DEFAULT_GROWTH_TOKENS,
      thresholdTokens: medianOf(growths.map(({ thresholdTokens }) => thresholdTokens)),
      sessions: querySessions(store, { agent }).filter(({ mainRequestCount }) => mainRequestCount > 0),
    }
  })
}

/** The lane's own threshold, else the first guess that the lane has not already passed. */
function expectThreshold(limits: WindowLimits, history: History, peakTokens: number): number | null {
  if (limits.isSwitchedOff) return null
  const guess =
    limits.windowTokens === null ? history.thresholdTokens : USUAL_THRESHOLD_SHARE * limits.windowTokens
  return limits.thresholdTokens ?? (guess !== null && guess > peakTokens ? Math.round(guess) : null)
}

function verdictOf({ forecasts, advice }: Choice): string {
  const continuingUsd = forecasts.continue.expected?.meanUsd ?? 0
  const shareSaved = (option: keyof typeof NAMES): number =>
    1 - (forecasts[option].expected?.meanUsd ?? 0) / continuingUsd
  if (advice === 'continue') {
    const isCheapest = shareSaved('compact') <= 0 && shareSaved('fresh') <= 0
    return isCheapest ? 'Continuing is cheapest.' : 'About the same; continue.'
  }
  if (advice !== null) return `${NAMES[advice]} saves ~${formatShare(shareSaved(advice))}.`
  const crossover = (option: keyof typeof NAMES): number => forecasts[option].crossoverRequests ?? Infinity
  const first = crossover('fresh') < crossover('compact') ? 'fresh' : 'compact'
  return crossover(first) === Infinity
    ? `Continuing is cheapest for at least ${countOf(HORIZON_REQUESTS, 'request')}.`
    : `${NAMES[first]} pays back after ~${countOf(crossover(first), 'request')}.`
}

export function viewChoice(context: Context, query: SessionParams & ChoiceQuery): ChoiceView {
  const loaded = openSession(context, query)
  const [lane] = loaded.session.lanes
  const requestIndex = Math.min(query.requestIndex ?? Infinity, (lane?.requests.length ?? 0) - 1)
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
  const peakTokens = lane.requests.reduce((peak, { contextTokens }) => Math.max(peak, contextTokens), 0)
  const limits = findLimits(context, loaded, lane)
  const thresholdTokens = expectThreshold(limits, history, peakTokens)
  const cache = cacheAt(lane.requests, requestIndex)
  const tariff = findTariff(context.prices, { ...request, cache })
  const { contextTokens } = request
  const situation = tariff && {
    contextTokens,
    baselineTokens: baselineOf(lane),
    growthTokens,
    thresholdTokens: thresholdTokens ?? limits.windowTokens ?? Infinity,
    habits,
    tariff,
  }
  const toOutlook = (choice: Choice): Outlook => ({ verdict: verdictOf(choice), forecasts: choice.forecasts })
  return {
    requestIndex,
    contextTokens,
    followingCount: lane.requests.length - 1 - requestIndex,
    outlooks: situation && {
      warm: toOutlook(choose({ ...situation, isWarm: true }, remaining, HORIZON_REQUESTS)),
      cold: toOutlook(choose({ ...situation, isWarm: false }, remaining, HORIZON_REQUESTS)),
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
