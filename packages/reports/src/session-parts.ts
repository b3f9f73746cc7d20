/** A model or a period can keep part of a session. A list adds up to a total only if it counts just that part. */
import { MAIN_LANE } from '@tidemark/analysis/sessions'
import type { Money } from '@tidemark/contract/pages/common'
import {
  cutsSessions,
  queryRounds,
  querySessions,
  queryUnmetered,
  queryUsage,
  type Scope,
  type StoredSession,
  sumsOf,
} from '@tidemark/store/queries'
import type { Context } from './context.ts'
import { groupBy, sumOf } from './lists.ts'
import { priceSpend, UNKNOWN_MONEY } from './money.ts'
import { pricedPerSession } from './remember.ts'

function bySession<Row extends { sessionKey: number }>(rows: Row[]): (session: StoredSession) => Row[] {
  const groups = groupBy(rows, ({ sessionKey }) => sessionKey)
  return ({ key }) => groups.get(key) ?? []
}

/** The sessions in a scope, with `requestCount`, `roundCount` and `mainRoundCount` counted within it. */
export function loadSessionParts({ store }: Context, scope: Scope): StoredSession[] {
  const sessions = querySessions(store, scope)
  if (!cutsSessions(scope)) return sessions
  const usageOf = bySession(queryUsage(store, scope))
  const unmeteredOf = bySession(queryUnmetered(store, scope))
  const roundsOf = bySession(queryRounds(store, scope))
  return sessions.map((session) => ({
    ...session,
    requestCount: sumOf(usageOf(session), ({ requestCount }) => requestCount) + unmeteredOf(session).length,
    roundCount: roundsOf(session).length,
    mainRoundCount: roundsOf(session).filter(({ lane }) => lane === MAIN_LANE).length,
  }))
}

const wholeCostsOf = pricedPerSession((context, sessions) => {
  const sums = sumsOf(context.store, sessions)
  return new Map(
    sessions.map((session) => [session.key, priceSpend(context, sums(session) ?? [], [session])]),
  )
})

/** What each of these sessions spent within the scope's model and period. */
export function priceSessions(
  context: Context,
  sessions: StoredSession[],
  scope: Scope = {},
): (session: StoredSession) => Money {
  if (cutsSessions(scope)) {
    const usageOf = bySession(queryUsage(context.store, scope))
    return (session) => priceSpend(context, usageOf(session), [session])
  }
  const costOf = wholeCostsOf(context, sessions)
  return (session) => costOf(session) ?? UNKNOWN_MONEY
}
