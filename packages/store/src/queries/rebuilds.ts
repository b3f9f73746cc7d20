/** Cache rebuilds, each with its session, and sums of them. */
import type { Rebuild } from '@tidemark/analysis/cost'
import { and, count, eq, getTableColumns, gt, isNull, notInArray, or } from 'drizzle-orm'
import { isOwnedBy, ownerOf, type Store } from '../database/index.ts'
import { isRowOfFinding, REBUILD_COUNT } from '../findings/index.ts'
import { rebuilds, summaries } from '../schema/counts.ts'
import { findings } from '../schema/findings.ts'
import { given, matchesRow, type Order, type Page, type Paging, type Scope, sortedBy } from './scope.ts'
import { isSessionIn, type Owner, onlyRow, ownerColumns } from './sessions.ts'

export type StoredRebuild = typeof rebuilds.$inferSelect
type Cause = Rebuild['cause']

const SORT_VALUES = { at: rebuilds.atMs, cost: rebuilds.costUsd, tokens: rebuilds.lostTokens }

export function queryRebuildCauses(
  store: Store,
  sessionKey: number,
): Pick<Rebuild, 'lane' | 'requestIndex' | 'cause'>[] {
  const { id, lane, requestIndex, cause } = rebuilds
  return store.select({ lane, requestIndex, cause }).from(rebuilds).where(isOwnedBy(id, sessionKey)).all()
}

/** By time, unless it is sorted otherwise. */
export function queryRebuildPage(
  store: Store,
  scope: Scope,
  query: Paging & { cause?: Cause; sort?: keyof typeof SORT_VALUES; order?: Order },
): Page<StoredRebuild & { session: Owner }> {
  const { cause, sort, order = 'asc', limit, offset } = query
  const isListed = and(matchesRow(rebuilds, scope), given(eq, rebuilds.cause, cause))
  const first = sort ? [sortedBy(SORT_VALUES[sort], order), summaries.startedAtMs] : [rebuilds.atMs]
  const items = store
    .select({ ...getTableColumns(rebuilds), session: ownerColumns })
    .from(rebuilds)
    .innerJoin(summaries, eq(summaries.key, ownerOf(rebuilds.id)))
    .where(isListed)
    .orderBy(...first, summaries.agent, summaries.sessionId, rebuilds.id)
    .limit(limit)
    .offset(offset)
    .all()
  return { items, ...onlyRow(store.select({ total: count() }).from(rebuilds).where(isListed)), limit, offset }
}

export type RebuildCost = Pick<StoredRebuild, 'atMs' | 'cause' | 'costUsd' | 'lostTokens'> & {
  sessionKey: number
}

/** In the order of their sessions' starts. */
export function queryRebuildCosts(store: Store, scope: Scope): RebuildCost[] {
  const { id, atMs, cause, costUsd, lostTokens } = rebuilds
  const { key, startedAtMs, agent, sessionId } = summaries
  return store
    .select({ sessionKey: key, atMs, cause, costUsd, lostTokens })
    .from(rebuilds)
    .innerJoin(summaries, eq(key, ownerOf(id)))
    .where(matchesRow(rebuilds, scope))
    .orderBy(startedAtMs, agent, sessionId, id)
    .all()
}

/** The sessions whose rebuilds are unknown: they record no context for their requests, or are still being analysed. */
export function findUnseenSessions(store: Store, scope: Scope): number[] {
  const analysed = store
    .select({ key: findings.sessionKey })
    .from(findings)
    .where(isRowOfFinding(REBUILD_COUNT))
  const isUnseen = or(isNull(summaries.peakContextTokens), notInArray(summaries.key, analysed))
  return store
    .select({ key: summaries.key })
    .from(summaries)
    .where(and(gt(summaries.requestCount, 0), isUnseen, isSessionIn(store, scope)))
    .all()
    .map(({ key }) => key)
}
