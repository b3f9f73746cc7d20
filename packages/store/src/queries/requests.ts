import type { BilledRequest } from '@tidemark/analysis/sessions'
import { eq, getTableColumns } from 'drizzle-orm'
import { ownerOf, type Store } from '../database/index.ts'
import { fromRequestColumns } from '../schema/columns.ts'
import { requests, summaries } from '../schema/counts.ts'
import { EVERY_ROW, matchesRow, type Scope } from './scope.ts'

export type StoredRequest = BilledRequest & { sessionKey: number; agent: string; sessionId: string }

/** By time. No index covers that, so a scope that names its sessions is much quicker. */
export function readRequests(store: Store, scope: Scope, { limit, offset } = EVERY_ROW): StoredRequest[] {
  const { key, agent, sessionId } = summaries
  return store
    .select({ ...getTableColumns(requests), sessionKey: key, agent, sessionId })
    .from(requests)
    .innerJoin(summaries, eq(key, ownerOf(requests.id)))
    .where(matchesRow(requests, scope))
    .orderBy(requests.atMs, agent, sessionId, requests.id)
    .limit(limit)
    .offset(offset)
    .all()
    .map((row) => Object.assign(row, fromRequestColumns(row)))
}
