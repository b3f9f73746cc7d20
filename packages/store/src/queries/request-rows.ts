/** Single requests. There are too many to hold in memory, so every read names its sessions. */
import type { BilledRequest } from '@tidemark/analysis/sessions'
import { and, getTableColumns } from 'drizzle-orm'
import type { Store } from '../database/index.ts'
import { fromRequestColumns } from '../schema/columns.ts'
import { requests } from '../schema/counts.ts'
import { sessions } from '../schema/sources.ts'
import type { SessionRef } from '../sightings/index.ts'
import { isRowOf } from './derived-rows.ts'
import { matchesRow, type Paging, type Scope } from './scope.ts'

export type StoredRequest = BilledRequest & Omit<SessionRef, 'key'> & { sessionKey: number }

/** Those of the scope's models and dates, by time. */
export function readRequests(
  store: Store,
  owners: SessionRef[],
  scope: Scope,
  paging?: Paging,
): StoredRequest[] {
  const { key, agent, sessionId } = sessions
  const query = store
    .select({ ...getTableColumns(requests), sessionKey: key, agent, sessionId })
    .from(sessions)
    .crossJoin(requests)
    .where(and(isRowOf(requests.id, owners), matchesRow(requests, scope)))
    .orderBy(requests.atMs, agent, sessionId, requests.id)
  const rows = paging ? query.limit(paging.limit).offset(paging.offset).all() : query.all()
  return rows.map((row) => Object.assign(row, fromRequestColumns(row)))
}
