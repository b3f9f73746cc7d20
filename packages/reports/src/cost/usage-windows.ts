/** Where spend, rounds and rebuilds fell in each usage window, and where a limit was reached. */

import { INFERRED_WINDOW_MINUTES, UNKNOWN_MONEY } from '@tidemark/analysis/cost'
import { groupBy, sortBy } from '@tidemark/analysis/lists'
import { BUCKET_MS, totalTokens } from '@tidemark/analysis/sessions'
import type { Amount } from '@tidemark/contract/pages/common'
import type { UsageWindow, UsageWindowList, UsageWindowQuery } from '@tidemark/contract/pages/plan'
import { countOf, formatShare } from '@tidemark/contract/words/format'
import { findUnseenSessions, queryCostsDuring, type Scope, sumUsageBy } from '@tidemark/store/queries'
import { readerFor } from '@tidemark/transcripts'
import type { Context } from '../context.ts'
import { ofThisPerson } from '../machines.ts'
import { priceUsage, shareOf, sumAmounts } from '../money.ts'
import { toScope } from '../scope.ts'
import { type FoundWindow, findWindows } from './find-windows.ts'
import { costOfRebuild } from './rebuilds.ts'

const HEADLINE_WINDOWS = 10
const SLICE_COUNT = 20
const NONE_YOURS = 'Usage windows are your own plan’s, and none of this usage is yours.'

type Happening = { atMs: number | null; cost: Amount }
type Filled = FoundWindow & {
  shown: { sinceMs: number; untilMs: number }
  spend: Amount
  quarters: Happening[]
  rounds: Happening[]
  rebuilds: (Happening & { cause: string })[]
  hasUnseenRebuilds: boolean
}

/** Sums them to the millisecond, since a recorded window begins in the middle of a quarter hour. */
function fillWindows(context: Context, scope: Scope, windows: FoundWindow[]): Map<FoundWindow, Filled> {
  const { store } = context
  const { rounds, rebuilds } = queryCostsDuring(store, scope, windows)
  const unseenKeys = findUnseenSessions(store, { agent: scope.agent })
  const fill = (window: FoundWindow): Filled => {
    const { agent, sessionKeys, startMs, endMs } = window
    const period = {
      sinceMs: Math.max(startMs, scope.sinceMs ?? 0),
      untilMs: Math.min(endMs, scope.untilMs ?? Infinity),
    }
    const sumQuarters = (keys: number[] | undefined): Happening[] =>
      [...sumUsageBy(context, { ...scope, ...period, agent, sessionKeys: keys }, 'quarterHour')].flatMap(
        ([atMs, total]) =>
          total.chargeCount > 0 ? { atMs, cost: { ...priceUsage(total), tokens: totalTokens(total) } } : [],
      )
    const isOwn = (row: { agent: string; sessionKey: number; atMs: number }): boolean =>
      row.agent === agent &&
      row.atMs >= startMs &&
      row.atMs < endMs &&
      (sessionKeys?.includes(row.sessionKey) ?? true)
    const quarters = sumQuarters(sessionKeys)
    const ownUnseenKeys = unseenKeys.filter((key) => sessionKeys?.includes(key) ?? true)
    return {
      ...window,
      shown: period,
      spend: sumAmounts(quarters.map(({ cost }) => cost)),
      quarters,
      rounds: rounds.filter(isOwn).map(({ atMs, bill, tokens }) => ({ atMs, cost: { ...bill, tokens } })),
      rebuilds: rebuilds.filter(isOwn).map((rebuild) => ({ ...rebuild, cost: costOfRebuild(rebuild) })),
      hasUnseenRebuilds: ownUnseenKeys.length > 0 && sumQuarters(ownUnseenKeys).length > 0,
    }
  }
  return new Map(windows.map((window) => [window, fill(window)]))
}

function toUsageWindow(filled: Filled): UsageWindow {
  const { agent, startMs, endMs, usedPercent, shown, spend, quarters, hasUnseenRebuilds } = filled
  const placeOf = (atMs: number | null): number =>
    Math.min(1, Math.max(0, ((atMs ?? startMs) - startMs) / (endMs - startMs)))
  const place = (happenings: Happening[], unknown: Amount[] = []): UsageWindow['rounds'] => ({
    cost: sumAmounts([...happenings.map(({ cost }) => cost), ...unknown]),
    places: happenings.map(({ atMs }) => placeOf(atMs)),
  })
  const bySlice = groupBy(quarters, ({ atMs }) =>
    Math.min(SLICE_COUNT - 1, Math.floor(placeOf((atMs ?? startMs) + BUCKET_MS / 2) * SLICE_COUNT)),
  )
  return {
    agent,
    agentName: readerFor(agent).name,
    startedAt: new Date(startMs).toISOString(),
    endedAt: new Date(endMs).toISOString(),
    usedPercent,
    limitPlaces: filled.limitTimesMs.map(placeOf),
    shown: { since: new Date(shown.sinceMs).toISOString(), until: new Date(shown.untilMs - 1).toISOString() },
    spend,
    slices: Array.from({ length: SLICE_COUNT }, (_, index) => {
      const { usd, tokens } = sumAmounts((bySlice.get(index) ?? []).map(({ cost }) => cost))
      return { usd: usd ?? 0, tokens: tokens ?? 0 }
    }),
    rounds: place(filled.rounds),
    rebuilds: place(filled.rebuilds, hasUnseenRebuilds ? [{ ...UNKNOWN_MONEY, tokens: null }] : []),
  }
}

const isLimited = ({ limitTimesMs }: FoundWindow): boolean => limitTimesMs.length > 0

/** The heaviest windows are the ones in which a limit is met. */
function headlineOf(windows: FoundWindow[], minutes: number, heaviest: Filled[]): string {
  if (windows.length === 0) return 'No request records both its time and its usage.'
  const kind = { 300: 'five-hour window', 10080: 'weekly window' }[minutes] ?? 'window'
  const count = countOf(windows.length, kind)
  // A round's bill covers its own rebuild.
  const costs = heaviest.flatMap(({ rounds, rebuilds }) =>
    [...rounds, ...rebuilds.filter(({ cause }) => cause !== 'compaction')].map(({ cost }) => cost),
  )
  const share = shareOf(sumAmounts(costs).usd, sumAmounts(heaviest.map(({ spend }) => spend)).usd)
  if (!share) return `Your usage fell in ${count}.`
  const subject = windows.length > HEADLINE_WINDOWS ? `the ${HEADLINE_WINDOWS} heaviest of ${count}` : count
  return `In ${subject}, compactions and cache rebuilds came to ~${formatShare(share)} of the usage.`
}

/** Windows of different lengths overlap, so one length is listed at a time. */
export function listUsageWindows(context: Context, query: UsageWindowQuery): UsageWindowList {
  const { limit, offset, sort, order } = query
  const scope = ofThisPerson(context, toScope(context, query))
  const byLength = groupBy(findWindows(context, scope), ({ windowMinutes }) => windowMinutes)
  const lengthsMinutes = [...byLength.keys()].sort((a, b) => a - b)
  const minutes =
    lengthsMinutes.find((each) => each === query.minutes) ?? lengthsMinutes[0] ?? INFERRED_WINDOW_MINUTES
  const windows = byLength.get(minutes) ?? []
  const limited = windows.filter(isLimited)
  const listed = query.limited && limited.length > 0 ? limited : windows
  const ranked = sortBy(
    listed,
    ({ startMs, costParts, tokens }) => ({ at: startMs, cost: costParts, tokens })[sort],
    order,
  )
  const page = ranked.slice(offset, offset + limit)
  const heaviest = sortBy(windows, ({ costParts }) => costParts, 'desc').slice(0, HEADLINE_WINDOWS)
  const filled = fillWindows(context, scope, [...new Set([...page, ...heaviest])])
  const toFilled = (window: FoundWindow): Filled | [] => filled.get(window) ?? []
  return {
    items: sortBy(
      page.flatMap(toFilled),
      ({ startMs, spend }) => ({ at: startMs, cost: spend.usd, tokens: spend.tokens })[sort],
      order,
    ).map(toUsageWindow),
    total: listed.length,
    limit,
    offset,
    headline:
      scope.hereOrOn && windows.length === 0
        ? NONE_YOURS
        : headlineOf(windows, minutes, heaviest.flatMap(toFilled)),
    hasManyAgents: new Set(windows.map(({ agent }) => agent)).size > 1,
    minutes,
    lengthsMinutes,
    limitedCount: limited.length,
  }
}
