/** Where spend, rounds and rebuilds fell in each five-hour usage window. */

import { findUsageWindowStarts, USAGE_WINDOW_MS, usageWindowStartAt } from '@tidemark/analysis/cost'
import { BUCKET_MS } from '@tidemark/analysis/sessions'
import type { Amount, CostListQuery } from '@tidemark/contract/pages/common'
import type { UsageWindow, UsageWindowList } from '@tidemark/contract/pages/cost'
import { countOf, formatShare } from '@tidemark/contract/words/format'
import { queryAgents, querySessions, queryUsage, type Scope, type StoredUsage } from '@tidemark/store/queries'
import { readerFor } from '@tidemark/transcripts'
import type { Context } from '../context.ts'
import { groupBy, sortBy, takePage } from '../lists.ts'
import { priceUsage, shareOf, UNKNOWN_MONEY } from '../money.ts'
import { loadRounds } from '../rounds.ts'
import { toScope } from '../scope.ts'
import { sumAmounts, tokensOf } from './amounts.ts'
import { findUnseen, loadRebuilds, type PricedRebuild } from './rebuilds.ts'

const HEADLINE_WINDOWS = 10

type Happening = { atMs: number | null; cost: Amount }
type Filled = {
  agent: string
  startMs: number
  spend: Amount
  sums: StoredUsage[]
  rounds: Happening[]
  rebuilds: PricedRebuild[]
  hasUnseenRebuilds: boolean
}

/** An account's windows are opened by all of its requests, so the other filters only choose what is shown in them. */
function fillWindows(context: Context, agent: string, filtered: Scope): Filled[] {
  const scope = { ...filtered, agent }
  const everySum = queryUsage(context.store, { agent })
  const isNarrowed = Object.values({ ...filtered, agent: undefined }).some((value) => value !== undefined)
  const startsMs = findUsageWindowStarts(everySum.flatMap(({ atMs }) => atMs ?? []))
  const byWindow = <Row extends { atMs: number | null }>(rows: Row[]): Map<number | null, Row[]> =>
    groupBy(rows, ({ atMs }) => (atMs === null ? null : usageWindowStartAt(startsMs, atMs)))
  const rounds = byWindow(
    loadRounds(context, scope).map(({ atMs, priced }) => ({
      atMs,
      cost: { ...priced.bill, tokens: priced.tokens.bill },
    })),
  )
  const unseenKeys = findUnseen(context, querySessions(context.store, scope))
  const rebuilds = byWindow(loadRebuilds(context, scope))
  return Array.from(byWindow(isNarrowed ? queryUsage(context.store, scope) : everySum)).flatMap(
    ([startMs, sums]) => {
      if (startMs === null) return []
      const spend = { ...priceUsage(context, sums), tokens: tokensOf(sums) }
      return {
        agent,
        startMs,
        spend,
        sums,
        rounds: rounds.get(startMs) ?? [],
        rebuilds: rebuilds.get(startMs) ?? [],
        hasUnseenRebuilds: sums.some(({ sessionKey }) => unseenKeys.has(sessionKey)),
      }
    },
  )
}

function toUsageWindow(
  context: Context,
  { sinceMs = 0, untilMs = Infinity }: Scope,
  { agent, startMs, spend, sums, rounds, rebuilds, hasUnseenRebuilds }: Filled,
): UsageWindow {
  const byQuarter = groupBy(sums, ({ atMs }) => atMs)
  const place = (happenings: Happening[], unknown: Amount[] = []): UsageWindow['rounds'] => ({
    cost: sumAmounts([...happenings.map(({ cost }) => cost), ...unknown]),
    places: happenings.map(({ atMs }) => ((atMs ?? startMs) - startMs) / USAGE_WINDOW_MS),
  })
  return {
    agent,
    agentName: readerFor(agent).name,
    startedAt: new Date(startMs).toISOString(),
    endedAt: new Date(startMs + USAGE_WINDOW_MS).toISOString(),
    shown: {
      since: new Date(Math.max(startMs, sinceMs)).toISOString(),
      until: new Date(Math.min(startMs + USAGE_WINDOW_MS, untilMs) - 1).toISOString(),
    },
    spend,
    quarters: Array.from({ length: USAGE_WINDOW_MS / BUCKET_MS }, (_, index) => {
      const inQuarter = byQuarter.get(startMs + index * BUCKET_MS) ?? []
      return { usd: priceUsage(context, inQuarter).usd ?? 0, tokens: tokensOf(inQuarter) }
    }),
    rounds: place(rounds),
    rebuilds: place(rebuilds, hasUnseenRebuilds ? [{ ...UNKNOWN_MONEY, tokens: null }] : []),
  }
}

/** The heaviest windows are the ones in which a limit is met. */
function headlineOf(windows: Filled[]): string {
  if (windows.length === 0) return 'No request records both its time and its usage.'
  const heaviest = sortBy(windows, ({ spend }) => spend.usd, 'desc').slice(0, HEADLINE_WINDOWS)
  const count = countOf(windows.length, 'five-hour window')
  // A round's bill covers its own rebuild.
  const costs = heaviest.flatMap(({ rounds, rebuilds }) =>
    [...rounds, ...rebuilds.filter(({ cause }) => cause !== 'compaction')].map(({ cost }) => cost),
  )
  const share = shareOf(sumAmounts(costs).usd, sumAmounts(heaviest.map(({ spend }) => spend)).usd)
  if (!share) return `Your usage fell in ${count}.`
  const subject = windows.length > HEADLINE_WINDOWS ? `the ${HEADLINE_WINDOWS} heaviest of ${count}` : count
  return `In ${subject}, compactions and cache rebuilds came to ~${formatShare(share)} of the usage.`
}

export function listUsageWindows(context: Context, query: CostListQuery): UsageWindowList {
  const scope = toScope(context, query)
  const agents =
    scope.agent === undefined ? queryAgents(context.store).map(({ agent }) => agent) : [scope.agent]
  const windows = agents.flatMap((agent) => fillWindows(context, agent, scope))
  const sorted = sortBy(
    windows,
    ({ startMs, spend }) => ({ at: startMs, cost: spend.usd, tokens: spend.tokens })[query.sort],
    query.order,
  )
  return {
    ...takePage(sorted, query, (window) => toUsageWindow(context, scope, window)),
    headline: headlineOf(windows),
    hasManyAgents: new Set(windows.map(({ agent }) => agent)).size > 1,
  }
}
