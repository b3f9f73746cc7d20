/** Each session's carry table, filtered and priced: what the window's reports start from. */
import {
  type Account,
  type Balance,
  type Balances,
  emptyBalance,
  priceCarryTable,
  type WindowAnswer,
} from '@tidemark/analysis/causes'
import { estimatedUsd, type Money, recordedUsd } from '@tidemark/analysis/cost'
import { sumOf } from '@tidemark/analysis/lists'
import { startOfBucket } from '@tidemark/analysis/sessions'
import { CONTEXT_SOURCES } from '@tidemark/contract/pages/enums'
import type { Carry } from '@tidemark/contract/pages/window'
import { CARRY_TABLE, STANDING } from '@tidemark/store/findings'
import {
  isInScope,
  queryFindings,
  querySessions,
  type Scope,
  type StoredSession,
} from '@tidemark/store/queries'
import type { Context } from '../context.ts'
import { shareOf } from '../money.ts'

export type SessionBalances = Balances &
  Pick<WindowAnswer, 'standing' | 'used'> & {
    session: StoredSession
    /** Whatever the date and model filters. */
    whole: Balances
  }

export function loadBalances(
  context: Context,
  scope: Scope,
): { sessions: StoredSession[]; balances: SessionBalances[] } {
  const { store, prices } = context
  const sessions = querySessions(store, scope)
  const carryTables = queryFindings(store, CARRY_TABLE, scope)
  const standings = queryFindings(store, STANDING, scope)
  // A row counts if any of its quarter hour lies within the dates.
  const rowScope = { ...scope, sinceMs: scope.sinceMs && startOfBucket(scope.sinceMs) }
  const balances = sessions.flatMap((session) => {
    const carryTable = carryTables.get(session.key)
    if (!carryTable) return []
    let isCut = false
    const within = priceCarryTable(carryTable, (call, atMs) => {
      if (isInScope({ model: call.model, atMs }, rowScope)) return prices.ratesFor(call, atMs)
      isCut = true
      return undefined
    })
    const { accounts, readCount, freshUsdPerToken } = within
    const { standing = null, used = [] } = standings.get(session.key) ?? {}
    const whole = isCut ? priceCarryTable(carryTable, prices.ratesFor) : within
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
  return estimatedUsd(usd, unpricedTokens > 0)
}

export function describeCarry(sessions: StoredSession[], balances: SessionBalances[]): Carry {
  const all = sumBalances(CONTEXT_SOURCES.map((source) => sumAccount(balances, source)))
  const readCount = sumOf(balances, (each) => each.readCount)
  const rereadCount = sumAccount(balances, 'rereads').count
  const isPartial =
    all.unpricedTokens > 0 || sessions.some(({ unmeteredRequestCount }) => unmeteredRequestCount > 0)
  return {
    spend: recordedUsd(all.usd, isPartial),
    sentTokens: Math.round(all.sentTokens),
    resentShare: shareOf(Math.max(0, all.sentTokens - all.enteredTokens), all.sentTokens),
    readCount,
    rereadCount,
    rereadRate: shareOf(rereadCount, readCount),
    pendingSessionCount: sessions.length - balances.length,
  }
}
