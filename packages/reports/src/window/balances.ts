/** Each session's carry table, filtered and priced: what the window's reports start from. */
import {
  type Account,
  type Balance,
  type Balances,
  type CarryTable,
  emptyBalance,
  priceCarryTable,
  type RatesOfRow,
} from '@tidemark/analysis/causes'
import { BUCKET_MS } from '@tidemark/analysis/sessions'
import type { Money } from '@tidemark/contract/pages/common'
import { CONTEXT_SOURCES } from '@tidemark/contract/pages/enums'
import type { Carry } from '@tidemark/contract/pages/window'
import { CARRY_TABLE, STANDING, type StandingAndUse } from '@tidemark/store/findings'
import {
  cutsSessions,
  isInScope,
  querySessions,
  type Scope,
  type StoredSession,
} from '@tidemark/store/queries'
import type { Context } from '../context.ts'
import { sumOf } from '../lists.ts'
import { asEstimate, shareOf, sumMoney } from '../money.ts'
import { pricedPerSession } from '../remember.ts'

export type SessionBalances = Balances &
  StandingAndUse & {
    session: StoredSession
    /** Whatever the date and model filters. */
    whole: Balances
  }

/** A row counts if any of its quarter hour lies within the dates. */
function widen({ sinceMs, ...scope }: Scope): Scope {
  return { ...scope, sinceMs: sinceMs && sinceMs - (sinceMs % BUCKET_MS) }
}

type Kept = StandingAndUse & {
  carryTable: CarryTable
  whole: Balances
  rows: { model: string | null; atMs: number | null }[]
}

const keptOf = pricedPerSession(({ store, prices }, sessions) => {
  const standings = STANDING.read(store, sessions)
  const entries = Array.from(CARRY_TABLE.read(store, sessions), ([key, carryTable]): [number, Kept] => {
    const rows: Kept['rows'] = []
    const whole = priceCarryTable(carryTable, (call, atMs) => {
      rows.push({ model: call.model, atMs })
      return prices.ratesFor(call, atMs)
    })
    const { standing = null, used = [] } = standings.get(key) ?? {}
    return [key, { carryTable, whole, rows, standing, used }]
  })
  return new Map(entries)
})

export function loadBalances(
  context: Context,
  scope: Scope,
): { sessions: StoredSession[]; balances: SessionBalances[] } {
  const sessions = querySessions(context.store, scope)
  const keptFor = keptOf(context, sessions)
  const rowScope = widen(scope)
  const ratesInScope: RatesOfRow = (call, atMs) =>
    isInScope({ model: call.model, atMs }, rowScope) ? context.prices.ratesFor(call, atMs) : undefined
  const balances = sessions.flatMap((session) => {
    const kept = keptFor(session)
    if (!kept) return []
    const { carryTable, whole, rows, standing, used } = kept
    const isWhole = !cutsSessions(scope) || rows.every((row) => isInScope(row, rowScope))
    const { accounts, readCount, freshUsdPerToken } = isWhole
      ? whole
      : priceCarryTable(carryTable, ratesInScope)
    return { accounts, readCount, freshUsdPerToken, session, standing, used, whole }
  })
  return { sessions, balances }
}

function sumBalances(balances: Balance[]): Balance {
  const sum = emptyBalance()
  for (const balance of balances) {
    sum.count += balance.count
    sum.enteredTokens += balance.enteredTokens
    sum.sentTokens += balance.sentTokens
    sum.unpricedTokens += balance.unpricedTokens
    sum.usd += balance.usd
    sum.floorUsd += balance.floorUsd
  }
  return sum
}

export function sumAccount(balances: SessionBalances[], account: Account): Balance {
  return sumBalances(balances.map(({ accounts }) => accounts[account]))
}

export function estimateMoney({ usd, unpricedTokens }: Pick<Balance, 'usd' | 'unpricedTokens'>): Money {
  return asEstimate(sumMoney([{ usd, isEstimated: false, isPartial: unpricedTokens > 0 }]))
}

export function describeCarry(sessions: StoredSession[], balances: SessionBalances[]): Carry {
  const all = sumBalances(CONTEXT_SOURCES.map((source) => sumAccount(balances, source)))
  const readCount = sumOf(balances, (each) => each.readCount)
  const rereadCount = sumAccount(balances, 'rereads').count
  const isPartial =
    all.unpricedTokens > 0 || sessions.some(({ unmeteredRequestCount }) => unmeteredRequestCount > 0)
  return {
    spend: sumMoney([{ usd: all.usd, isEstimated: false, isPartial }]),
    sentTokens: Math.round(all.sentTokens),
    resentShare: shareOf(Math.max(0, all.sentTokens - all.enteredTokens), all.sentTokens),
    readCount,
    rereadCount,
    rereadRate: shareOf(rereadCount, readCount),
    pendingSessionCount: sessions.length - balances.length,
  }
}
