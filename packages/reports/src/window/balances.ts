/** Every session's carry table, filtered, priced and added up: what the window's reports start from. */
import {
  addBalance,
  type Balance,
  type Balances,
  type CarryTable,
  emptyBalance,
  emptyBalances,
  netSavingUsd,
  priceCarryTable,
  WASTE_KINDS,
} from '@tidemark/analysis/causes'
import { estimatedUsd, type Money, recordedUsd } from '@tidemark/analysis/cost'
import { startOfBucket } from '@tidemark/analysis/sessions'
import { CONTEXT_SOURCES } from '@tidemark/contract/pages/enums'
import { type Carry, CauseId } from '@tidemark/contract/pages/window'
import { CARRY_TABLE, STANDING, type StoredStanding } from '@tidemark/store/findings'
import { isInScope, readFindings, type Scope, type SessionWith, scanSessions } from '@tidemark/store/queries'
import type { Context } from '../context.ts'
import { shareOf } from '../money.ts'

const FIELDS = [
  'agent',
  'projectKey',
  'isAutomated',
  'isHere',
  'startedAtMs',
  'endedAtMs',
  'requestCount',
  'unmeteredRequestCount',
] as const
type Session = SessionWith<(typeof FIELDS)[number]>

/** What a session had loaded as it began, what that cost, and what one more token would have. */
export type SessionStart = StoredStanding & { session: Session; standing: Balance; oneToken: Balance }

/** Of the sessions that a cause cost anything. */
export type Affected = {
  balance: Balance
  sessions: { start: SessionStart; usd: number; sentTokens: number }[]
}

export type WindowSums = {
  sessions: Session[]
  /** Of those that have been analysed, in order of their start. */
  starts: SessionStart[]
  total: Balances
  affected: Record<CauseId, Affected>
  /** What giving up each habit would have saved, less what that costs. */
  netUsd: Record<CauseId, number>
}

const byCause = <Value>(make: () => Value): Record<CauseId, Value> =>
  Object.fromEntries(CauseId.options.map((cause) => [cause, make()])) as Record<CauseId, Value>

/** `whole` is whatever the date and model filters. */
function priceWithin(
  { prices }: Context,
  scope: Scope,
  table: CarryTable,
): Record<'within' | 'whole', Balances> {
  let isCut = false
  const within = priceCarryTable(table, (call, atMs) => {
    if (isInScope({ model: call.model, atMs }, scope)) return prices.ratesFor(call, atMs)
    isCut = true
    return undefined
  })
  return { within, whole: isCut ? priceCarryTable(table, prices.ratesFor) : within }
}

export function sumWindows(context: Context, scope: Scope): WindowSums {
  const sessions = scanSessions(context.store, scope, FIELDS)
  const total = emptyBalances()
  const affected = byCause((): Affected => ({ balance: emptyBalance(), sessions: [] }))
  const netUsd = byCause(() => 0)
  const starts: SessionStart[] = []
  // A row counts if any of its quarter hour lies within the dates.
  const rowScope = { ...scope, sinceMs: scope.sinceMs && startOfBucket(scope.sinceMs) }
  const standings = readFindings(context.store, STANDING, sessions)
  for (const [session, table] of readFindings(context.store, CARRY_TABLE, sessions)) {
    const { tokens = null, used = [], piecesJson = '[]' } = standings.next().value?.[1] ?? {}
    if (!table) continue
    const { within, whole } = priceWithin(context, rowScope, table)
    const { accounts } = within
    const start = {
      session,
      tokens,
      used,
      piecesJson,
      standing: accounts.standing,
      oneToken: accounts['one-token'],
    }
    starts.push(start)
    total.readCount += within.readCount
    for (const source of CONTEXT_SOURCES) addBalance(total.accounts[source], accounts[source])
    for (const habit of WASTE_KINDS) {
      addBalance(total.accounts[habit], accounts[habit])
      netUsd[habit] += netSavingUsd(habit, within, whole, tokens ?? 0, session.requestCount)
    }
    for (const cause of CauseId.options) {
      const { usd, sentTokens } = accounts[cause]
      if (sentTokens === 0) continue
      addBalance(affected[cause].balance, accounts[cause])
      affected[cause].sessions.push({ start, usd, sentTokens })
    }
  }
  return { sessions, starts, total, affected, netUsd }
}

export function sumBalances(balances: Balance[]): Balance {
  return balances.reduce(addBalance, emptyBalance())
}

export function estimateMoney({ usd, unpricedTokens }: Pick<Balance, 'usd' | 'unpricedTokens'>): Money {
  return estimatedUsd(usd, unpricedTokens > 0)
}

export function describeCarry({ sessions, starts, total: { accounts, readCount } }: WindowSums): Carry {
  const all = sumBalances(CONTEXT_SOURCES.map((source) => accounts[source]))
  const rereadCount = accounts.rereads.count
  const isPartial =
    all.unpricedTokens > 0 || sessions.some(({ unmeteredRequestCount }) => unmeteredRequestCount > 0)
  return {
    spend: recordedUsd(all.usd, isPartial),
    sentTokens: Math.round(all.sentTokens),
    resentShare: shareOf(Math.max(0, all.sentTokens - all.enteredTokens), all.sentTokens),
    readCount,
    rereadCount,
    rereadRate: shareOf(rereadCount, readCount),
    pendingSessionCount: sessions.length - starts.length,
  }
}
