/** Prices every cache rebuild. */
import { type Rebuild, rebuildCharges } from '@tidemark/analysis/rebuilds'
import type { Amount } from '@tidemark/contract/amount'
import {
  type CauseTotal,
  RebuildCause,
  type RebuildList,
  type RebuildQuery,
} from '@tidemark/contract/rebuilds'
import { REBUILDS } from '@tidemark/store/findings/rebuilds'
import { querySessions } from '@tidemark/store/queries'
import { chooseSessions } from '@tidemark/store/roster'
import { isInScope, type Scope } from '@tidemark/store/scope'
import { sumAmounts } from './amounts.ts'
import type { Context } from '../context.ts'
import { toInstant } from '../dates.ts'
import { groupBy, sortBy, takePage } from '../lists.ts'
import { asEstimate, priceCharge, subtractMoney } from '../money.ts'
import { pricedPerSession } from '../remember.ts'
import { toScope } from '../scope.ts'

export type PricedRebuild = Rebuild & { sessionKey: number; cost: Amount }

function priceRebuild(context: Context, rebuild: Rebuild): Amount {
  const { paid, cached } = rebuildCharges(rebuild)
  const { atMs, lostTokens } = rebuild
  const premium = subtractMoney(priceCharge(context, paid, atMs), priceCharge(context, cached, atMs))
  return { ...asEstimate(premium), tokens: lostTokens }
}

const pricedRebuildsOf = pricedPerSession((context, sessions) => {
  const priced = [...REBUILDS.read(context.store, sessions)].flatMap(([sessionKey, rebuilds]) =>
    rebuilds.map((rebuild) => Object.assign(rebuild, { sessionKey, cost: priceRebuild(context, rebuild) })),
  )
  return groupBy(priced, ({ sessionKey }) => sessionKey)
})

export function loadRebuilds(context: Context, scope: Scope): PricedRebuild[] {
  const sessions = chooseSessions(context.store, scope)
  const rebuildsOf = pricedRebuildsOf(context, sessions)
  return sessions
    .flatMap((session) => rebuildsOf(session) ?? [])
    .filter((rebuild) => isInScope(rebuild, scope))
}

export function totalByCause(rebuilds: PricedRebuild[]): CauseTotal[] {
  const byCause = groupBy(rebuilds, ({ cause }) => cause)
  return RebuildCause.options.map((cause) => {
    const costs = (byCause.get(cause) ?? []).map(({ cost }) => cost)
    return { cause, rebuildCount: costs.length, cost: sumAmounts(costs) }
  })
}

export function listRebuilds(context: Context, query: RebuildQuery): RebuildList {
  const rebuilds = loadRebuilds(context, toScope(context, query)).filter(
    ({ cause }) => cause === (query.cause ?? cause),
  )
  const sorted = sortBy(rebuilds, ({ atMs, cost }) => (query.sort === 'at' ? atMs : cost.usd), query.order)
  const page = takePage(sorted, query, (rebuild) => rebuild)
  const sessionKeys = page.items.map(({ sessionKey }) => sessionKey)
  const sessions = new Map(
    querySessions(context.store, { sessionKeys }).map((session) => [session.key, session]),
  )
  const items = page.items.flatMap(({ sessionKey, lane, requestIndex, atMs, cause, gapMs, cost }) => {
    const session = sessions.get(sessionKey)
    if (!session) return []
    const { sessionId, agent, title, project } = session
    return { sessionId, agent, title, project, lane, requestIndex, at: toInstant(atMs), cause, gapMs, cost }
  })
  return { ...page, items }
}
