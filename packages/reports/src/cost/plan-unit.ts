/** Percent of plan as a unit, offered only where the user's own readings bear it out. */
import {
  type FitRequest,
  fitPlan,
  MAX_FIT_ERROR,
  MIN_FIT_POINTS,
  MIN_FIT_SESSIONS,
  type PlanFit,
  priceCharges,
} from '@tidemark/analysis/cost'
import { groupBy, sortBy, sumOf } from '@tidemark/analysis/lists'
import { chargesOf, NO_USAGE, startOfBucket } from '@tidemark/analysis/sessions'
import type { PlanUnit } from '@tidemark/contract/pages/plan'
import { NOT_RECORDED } from '@tidemark/contract/v1/enums'
import type { Filter } from '@tidemark/contract/v1/filter'
import { countOf, formatShare } from '@tidemark/contract/words/format'
import { windowName } from '@tidemark/contract/words/plan'
import {
  countByAgent,
  findSessionsAtWork,
  medianCosts,
  queryReadings,
  queryWindowReadings,
  readRequests,
  type Scope,
  type StoredRequest,
  sumQuarters,
} from '@tidemark/store/queries'
import { readerFor } from '@tidemark/transcripts'
import type { Context } from '../context.ts'
import { groupNamer, isAllYours, ofThisPerson } from '../machines.ts'
import { toScope } from '../scope.ts'

/** Providers change their limits, so the fit goes back no further than this from the latest reading. */
const FIT_SPAN = { ms: 30 * 86_400_000, requestCount: 10_000 }

const NO_READINGS =
  'Percent of plan needs a subscription’s readings: Codex records them, and Claude Code does after “tidemark advisor install --statusline”.'

export type WindowFit = PlanFit & { agent: string; windowMinutes: number }

function toFitRequest({ prices }: Context, request: StoredRequest): FitRequest {
  const charges = chargesOf(request)
  const { usd, isPartial } = priceCharges(prices, charges, request.atMs)
  const cachedUsd = sumOf(charges, (charge) => {
    const usage = { ...NO_USAGE, cacheReadTokens: charge.usage.cacheReadTokens }
    return prices.costUsd({ ...charge, usage }, request.atMs) ?? 0
  })
  return { sessionId: request.sessionId, atMs: request.atMs ?? 0, usd: isPartial ? null : usd, cachedUsd }
}

type PlanInUse = { agent: string; plan: string | null; lastAtMs: number }

/** The plans that there are readings of before the scope's end, the latest first. */
export function findPlans({ store }: Context, { agent, untilMs = Infinity }: Scope): PlanInUse[] {
  const windows = queryWindowReadings(store).filter(
    (row) => row.lastAtMs < untilMs && (agent ?? row.agent) === row.agent,
  )
  const latestFirst = sortBy(windows, ({ lastAtMs }) => lastAtMs, 'desc')
  return [...groupBy(latestFirst, (row) => `${row.agent} ${row.plan}`).values()].flatMap((rows) =>
    rows.slice(0, 1),
  )
}

/** One fit for each length of window that the plan has had lately, the shortest first. */
export function fitWindows(context: Context, { agent, plan, lastAtMs }: PlanInUse): WindowFit[] {
  const { store } = context
  const span = ofThisPerson(context, {
    agent,
    sinceMs: startOfBucket(lastAtMs - FIT_SPAN.ms),
    untilMs: lastAtMs + 1,
  })
  let requestCount = 0
  const oldest = sumQuarters(store, span).findLast(
    (quarter) => (requestCount += quarter.requestCount) >= FIT_SPAN.requestCount,
  )
  span.sinceMs = oldest?.atMs ?? span.sinceMs

  const readings = queryReadings(store, span)
  const own = readings.filter((reading) => reading.plan === plan && reading.limitId === null)
  // A session with no reading at all is taken to be on this plan.
  const onOtherLimits = new Set(readings.map(({ sessionId }) => sessionId))
  for (const { sessionId } of own) onOtherLimits.delete(sessionId)
  const requests = readRequests(store, { ...span, sessionKeys: findSessionsAtWork(store, span) })
    .filter(({ sessionId }) => !onOtherLimits.has(sessionId))
    .map((request) => toFitRequest(context, request))

  const fits = [...groupBy(own, ({ windowMinutes }) => windowMinutes)].flatMap(([windowMinutes, rows]) => {
    const dated = rows.map((row) => ({ ...row, resetsAtMs: row.resetsAtMs ?? 0 }))
    return windowMinutes === null ? [] : { agent, windowMinutes, ...fitPlan(dated, requests) }
  })
  return fits.sort((a, b) => a.windowMinutes - b.windowMinutes)
}

function describeFit(fit: WindowFit): string {
  const { name } = readerFor(fit.agent)
  const window = `your ${windowName(fit.windowMinutes)} of ${name}`
  const refuse = (reason: string): string =>
    `Percent of plan is not offered: ${reason}. Use Share of usage instead.`
  switch (fit.verdict) {
    case 'good':
      return `$1 at list price takes ~${formatShare(fit.pointsPerUsd / 100)} of ${window}, with a median error of ${formatShare(fit.medianError)} when each of ${countOf(fit.sessionCount, 'session')} is predicted from the others.`
    case 'too-little':
      return `Percent of plan can be tested once ${MIN_FIT_SESSIONS} or more recent sessions have together used about ${MIN_FIT_POINTS}% of ${window}.`
    case 'unpriced':
      return `Percent of plan needs prices for your ${name} models: add them under “prices” in the config.`
    case 'inexact':
      return refuse(
        `it misses your ${name} sessions by ${formatShare(fit.medianError)} at the median, over the ${formatShare(MAX_FIT_ERROR)} allowed`,
      )
    case 'used-elsewhere':
      return refuse(`your ${name} plan also drains while this machine is idle`)
    case 'weighs-cache-otherwise':
      return refuse(`your ${name} plan does not weigh uncached tokens as list prices do`)
  }
}

type Unit = NonNullable<PlanUnit['unit']>

function headlinesOf(
  { store }: Context,
  scope: Scope,
  sharePerUsd: number,
  minutes: number,
): Unit['headlines'] {
  const { round, rebuild, afterBreak } = medianCosts(store, scope)
  const say = (subject: string, usd: number | null): string | null =>
    usd === null
      ? null
      : `A typical ${subject} took ~${formatShare(usd * sharePerUsd)} of your ${windowName(minutes)}.`
  return {
    compactions: say('compaction', round),
    rebuilds: say('break that let the cache expire', afterBreak) ?? say('cache rebuild', rebuild),
  }
}

/** It is the unit of the plan last in use by the filter's end. The other filters leave the fit as it is. */
export function planUnit(context: Context, filter: Filter): PlanUnit {
  const scope = toScope(context, filter)
  const untilMs = Math.min(scope.untilMs ?? Infinity, context.nowMs())
  let refused: WindowFit | undefined
  for (const [latest] of groupBy(findPlans(context, { ...scope, untilMs }), ({ agent }) => agent).values()) {
    const fits = latest ? fitWindows(context, latest) : []
    const fit = fits.find(({ verdict }) => verdict === 'good')
    refused ??= fits.find(({ verdict }) => verdict !== 'too-little') ?? fits[0]
    if (fit?.verdict !== 'good') continue
    const { agent, windowMinutes } = fit
    const sharePerUsd = fit.pointsPerUsd / 100
    const unit = {
      agent,
      agentName: readerFor(agent).name,
      windowMinutes,
      sharePerUsd,
      coversFilter:
        isAllYours(context, scope) &&
        (scope.agent === agent ||
          countByAgent(context.store, { machineIds: scope.machineIds }).every(
            (each) => each.agent === agent,
          )),
      person: isAllYours(context, {}) ? undefined : (groupNamer(context, 'person')(null) ?? NOT_RECORDED),
      headlines: headlinesOf(context, ofThisPerson(context, { ...scope, agent }), sharePerUsd, windowMinutes),
    }
    return { sentence: describeFit(fit), unit }
  }
  return { sentence: refused ? describeFit(refused) : NO_READINGS, unit: null }
}
