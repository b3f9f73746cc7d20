/** Prices every cache rebuild. */
import { type Rebuild, rebuildCharges } from '@tidemark/analysis/cost'
import type { Amount } from '@tidemark/contract/pages/common'
import type { RebuildList, RebuildQuery } from '@tidemark/contract/pages/rebuilds'
import type { Page, Paging } from '@tidemark/contract/v1/common'
import type { RebuildRow } from '@tidemark/contract/v1/exports'
import type { Filter } from '@tidemark/contract/v1/filter'
import { REBUILDS } from '@tidemark/store/findings'
import {
  chooseSessions,
  compareIds,
  compareTimes,
  isInScope,
  querySessions,
  type Scope,
  type StoredSession,
} from '@tidemark/store/queries'
import type { Context } from '../context.ts'
import { toInstant } from '../dates.ts'
import { groupBy, sortBy, takePage } from '../lists.ts'
import { asEstimate, priceCharge, subtractMoney } from '../money.ts'
import { pricedPerSession } from '../remember.ts'
import { toScope } from '../scope.ts'
import { explainNulls, UNPRICED } from '../unknown.ts'

export type PricedRebuild = Rebuild & { sessionKey: number; cost: Amount }

function priceRebuild(context: Context, rebuild: Rebuild): Amount {
  const { paid, cached } = rebuildCharges(rebuild)
  const { atMs, lostTokens } = rebuild
  const premium = subtractMoney(priceCharge(context, paid, atMs), priceCharge(context, cached, atMs))
  return { ...asEstimate(premium), usd: premium.usd && Math.max(0, premium.usd), tokens: lostTokens }
}

const pricedRebuildsOf = pricedPerSession((context, sessions) => {
  const price = (sessionKey: number, rebuilds: Rebuild[]): PricedRebuild[] =>
    rebuilds.map((rebuild) => Object.assign(rebuild, { sessionKey, cost: priceRebuild(context, rebuild) }))
  return new Map(
    Array.from(REBUILDS.read(context.store, sessions), ([key, rebuilds]) => [key, price(key, rebuilds)]),
  )
})

export function loadRebuilds(context: Context, scope: Scope): PricedRebuild[] {
  const sessions = chooseSessions(context.store, scope)
  const rebuildsOf = pricedRebuildsOf(context, sessions)
  return sessions
    .flatMap((session) => rebuildsOf(session) ?? [])
    .filter((rebuild) => isInScope(rebuild, scope))
}

/** The keys of the sessions that record no context for their requests, or that are still being analysed. */
export function findUnseen(context: Context, sessions: StoredSession[]): Set<number> {
  const rebuildsOf = pricedRebuildsOf(context, sessions)
  const unseen = sessions.filter(
    (session) => session.requestCount > 0 && (session.peakContextTokens === null || !rebuildsOf(session)),
  )
  return new Set(unseen.map(({ key }) => key))
}

export function listRebuilds(context: Context, query: RebuildQuery): RebuildList {
  const rebuilds = loadRebuilds(context, toScope(context, query)).filter(
    ({ cause }) => cause === (query.cause ?? cause),
  )
  const sorted = sortBy(
    rebuilds,
    ({ atMs, cost }) => ({ at: atMs, cost: cost.usd, tokens: cost.tokens })[query.sort],
    query.order,
  )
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

export function exportRebuilds(context: Context, query: Filter & Paging): Page<RebuildRow> {
  const scope = toScope(context, query)
  const bySession = groupBy(loadRebuilds(context, scope), ({ sessionKey }) => sessionKey)
  const rebuilds = chooseSessions(context.store, scope)
    .toSorted(compareIds)
    .flatMap((session) => (bySession.get(session.key) ?? []).map((rebuild) => ({ ...rebuild, session })))
    .sort((a, b) => compareTimes(a.atMs, b.atMs))
  return takePage(
    rebuilds,
    query,
    ({ session: { sessionId, agent }, lane, atMs, cause, lostTokens, cost }) => {
      const row = { sessionId, agent, lane, at: toInstant(atMs), cause, lostTokens, costUsd: cost.usd }
      return {
        ...row,
        estimated: cost.isEstimated ? ['costUsd'] : [],
        unknown: explainNulls(row, { at: 'The time is not recorded.', costUsd: UNPRICED }),
      }
    },
  )
}
