/** Where spend, rounds and rebuilds fell in each five-hour usage window. */

import {
  findUsageWindowStarts,
  UNKNOWN_MONEY,
  USAGE_WINDOW_MS,
  usageWindowStartAt,
} from '@tidemark/analysis/cost'
import { groupBy, sortBy } from '@tidemark/analysis/lists'
import { BUCKET_MS, totalTokens } from '@tidemark/analysis/sessions'
import type { Amount, CostListQuery } from '@tidemark/contract/pages/common'
import type { UsageWindow, UsageWindowList } from '@tidemark/contract/pages/cost'
import { countOf, formatShare } from '@tidemark/contract/words/format'
import {
  countByAgent,
  findUnseenSessions,
  NO_USAGE_TOTAL,
  queryRebuildCosts,
  queryRounds,
  type Scope,
  sumUsageBy,
  type UsageTotal,
} from '@tidemark/store/queries'
import { readerFor } from '@tidemark/transcripts'
import type { Context } from '../context.ts'
import { priceUsage, shareOf, sumAmounts } from '../money.ts'
import { toScope } from '../scope.ts'
import { costOfRebuild } from './rebuilds.ts'

const HEADLINE_WINDOWS = 10

type Happening = { atMs: number | null; cost: Amount }
type Filled = {
  agent: string
  startMs: number
  spend: Amount
  quarters: (UsageTotal & { atMs: number | null })[]
  rounds: Happening[]
  rebuilds: (Happening & { cause: string })[]
  hasUnseenRebuilds: boolean
}

const amountOf = (total: UsageTotal): Amount => ({ ...priceUsage(total), tokens: totalTokens(total) })

/** An account's windows are opened by all of its requests, so the other filters only choose what is shown in them. */
function fillWindows(context: Context, agent: string, filtered: Scope): Filled[] {
  const scope = { ...filtered, agent }
  const sumQuarters = (within: Scope): Filled['quarters'] =>
    [...sumUsageBy(context, within, 'quarterHour')].flatMap(([atMs, total]) =>
      total.chargeCount > 0 ? Object.assign(total, { atMs }) : [],
    )
  const everyQuarter = sumQuarters({ agent })
  const isNarrowed = Object.values({ ...filtered, agent: undefined }).some((value) => value !== undefined)
  const startsMs = findUsageWindowStarts(everyQuarter.flatMap(({ atMs }) => atMs ?? []))
  const byWindow = <Row extends { atMs: number | null }>(rows: Row[]): Map<number | null, Row[]> =>
    groupBy(rows, ({ atMs }) => (atMs === null ? null : usageWindowStartAt(startsMs, atMs)))
  const rounds = byWindow(
    queryRounds(context.store, scope).map(({ atMs, priced }) => ({
      atMs,
      cost: { ...priced.bill, tokens: priced.tokens.bill },
    })),
  )
  const { projectKeys, isAutomated } = scope
  const unseenKeys = findUnseenSessions(context.store, { agent, projectKeys, isAutomated })
  const ofUnseen = byWindow(sumQuarters({ ...scope, sessionKeys: unseenKeys }))
  const rebuilds = byWindow(
    queryRebuildCosts(context.store, scope).map((rebuild) => ({ ...rebuild, cost: costOfRebuild(rebuild) })),
  )
  return Array.from(byWindow(isNarrowed ? sumQuarters(scope) : everyQuarter)).flatMap(
    ([startMs, quarters]) => {
      if (startMs === null) return []
      return {
        agent,
        startMs,
        spend: sumAmounts(quarters.map(amountOf)),
        quarters,
        rounds: rounds.get(startMs) ?? [],
        rebuilds: rebuilds.get(startMs) ?? [],
        hasUnseenRebuilds: ofUnseen.has(startMs),
      }
    },
  )
}

function toUsageWindow(
  { sinceMs = 0, untilMs = Infinity }: Scope,
  { agent, startMs, spend, quarters, rounds, rebuilds, hasUnseenRebuilds }: Filled,
): UsageWindow {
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
      const total = quarters.find(({ atMs }) => atMs === startMs + index * BUCKET_MS) ?? NO_USAGE_TOTAL
      return { usd: priceUsage(total).usd ?? 0, tokens: totalTokens(total) }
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
  const { limit, offset } = query
  const scope = toScope(context, query)
  const agents =
    scope.agent === undefined ? countByAgent(context.store).map(({ agent }) => agent) : [scope.agent]
  const windows = agents.flatMap((agent) => fillWindows(context, agent, scope))
  const sorted = sortBy(
    windows,
    ({ startMs, spend }) => ({ at: startMs, cost: spend.usd, tokens: spend.tokens })[query.sort],
    query.order,
  )
  return {
    items: sorted.slice(offset, offset + limit).map((window) => toUsageWindow(scope, window)),
    total: windows.length,
    limit,
    offset,
    headline: headlineOf(windows),
    hasManyAgents: new Set(windows.map(({ agent }) => agent)).size > 1,
  }
}
