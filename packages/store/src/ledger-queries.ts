/** Facts with their fates, and the search over quotations. */
import { type FactKind, type Fate, type Quotation, spaceOut, type VerdictRow } from '@tidemark/analysis/facts'
import type { Trigger } from '@tidemark/transcripts/events'
import {
  and,
  count,
  desc,
  eq,
  getTableColumns,
  gte,
  inArray,
  isNotNull,
  lte,
  type SQL,
  sql,
} from 'drizzle-orm'
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core'
import type { Store } from './open.ts'
import { idOf, isOwnedBy, ownerOf } from './row-ids.ts'
import { summaries } from './schema/counts.ts'
import { quotations, verdicts } from './schema/ledger.ts'
import { sessions } from './schema/sources.ts'
import { matchesRow, matchesSession, type Scope } from './scope.ts'

type Paging = { limit: number; offset: number }

export type StoredQuotation = Quotation & { id: number; sessionKey: number }
export type StoredVerdict = { fact: StoredQuotation; verdict: VerdictRow }

export type VerdictFilter = {
  lane?: string
  roundNumber?: number
  kind?: FactKind
  fate?: Fate
  trigger?: Trigger
  minGeneration?: number
  maxGeneration?: number
  minAge?: number
  maxAge?: number
  isLeading?: boolean
}

const quotationColumns = { ...getTableColumns(quotations), sessionKey: ownerOf(quotations.id) }

function matchesVerdict(scope: Scope, filter: VerdictFilter): SQL | undefined {
  const given = (compare: typeof eq, column: SQLiteColumn, value: unknown): SQL | undefined =>
    value === undefined ? undefined : compare(column, value)
  return and(
    eq(summaries.sessionKey, sessions.key),
    gte(summaries.roundCount, 1),
    matchesSession(scope),
    isOwnedBy(verdicts.id, sessions.key),
    matchesRow(verdicts, scope),
    eq(quotations.id, idOf(sessions.key, verdicts.quotation)),
    given(eq, quotations.lane, filter.lane),
    given(eq, quotations.kind, filter.kind),
    given(eq, verdicts.roundNumber, filter.roundNumber),
    given(eq, verdicts.fate, filter.fate),
    given(eq, verdicts.trigger, filter.trigger),
    given(gte, verdicts.generation, filter.minGeneration),
    given(lte, verdicts.generation, filter.maxGeneration),
    given(gte, verdicts.ageRequests, filter.minAge),
    given(lte, verdicts.ageRequests, filter.maxAge),
    filter.isLeading ? isNotNull(verdicts.rank) : undefined,
  )
}

export function countVerdicts(store: Store, scope: Scope, filter: VerdictFilter): number {
  const query = store
    .select({ total: count() })
    .from(sessions)
    .crossJoin(summaries)
    .crossJoin(verdicts)
    .crossJoin(quotations)
  return query.where(matchesVerdict(scope, filter)).get()?.total ?? 0
}

export function queryVerdicts(
  store: Store,
  scope: Scope,
  filter: VerdictFilter,
  { limit, offset, order }: Paging & { order: 'time' | 'importance' },
): StoredVerdict[] {
  const first = order === 'time' ? verdicts.atMs : desc(verdicts.importance)
  return store
    .select({ fact: quotationColumns, verdict: getTableColumns(verdicts) })
    .from(sessions)
    .crossJoin(summaries)
    .crossJoin(verdicts)
    .crossJoin(quotations)
    .where(matchesVerdict(scope, filter))
    .orderBy(first, sessions.agent, sessions.sessionId, verdicts.id)
    .limit(limit)
    .offset(offset)
    .all()
}

/** Each of these facts' verdicts, round by round. */
export function queryFates(
  store: Store,
  facts: StoredQuotation[],
): (Pick<VerdictRow, 'roundNumber' | 'fate'> & { factId: number })[] {
  const factId = idOf(sessions.key, verdicts.quotation)
  const [sessionKeys, ids] = [facts.map(({ sessionKey }) => sessionKey), facts.map(({ id }) => id)]
  return store
    .select({ factId, roundNumber: verdicts.roundNumber, fate: verdicts.fate })
    .from(sessions)
    .crossJoin(verdicts)
    .where(
      and(inArray(sessions.key, sessionKeys), isOwnedBy(verdicts.id, sessions.key), inArray(factId, ids)),
    )
    .orderBy(verdicts.id)
    .all()
}

/** Every word as a quoted prefix, so that nothing typed is taken for search syntax. */
function toMatch(typed: string): string {
  const words = typed.split(/[\s\0]+/).filter((word) => /[\p{L}\p{N}]/u.test(word))
  return words.map((word) => `"${spaceOut(word).replaceAll('"', '""')}"*`).join(' ') || '""'
}

/** The best matches first. A quotation has no model, so that filter does not apply. */
export function searchQuotations(
  store: Store,
  scope: Scope,
  typed: string,
  { limit, offset }: Paging,
): { items: StoredQuotation[]; total: number } {
  const matches = sql`(select rowid as found_id, rank from quotation_search where quotation_search match ${toMatch(typed)})`
  const isWanted = and(
    sql`${quotations.id} = found_id`,
    eq(sessions.key, ownerOf(quotations.id)),
    eq(summaries.sessionKey, sessions.key),
    matchesSession(scope),
    matchesRow({ model: quotations.kind, atMs: quotations.atMs }, { ...scope, models: undefined }),
  )
  const rows = store
    .select({ ...quotationColumns, total: sql<number>`count(*) over ()` })
    .from(matches)
    .crossJoin(quotations)
    .crossJoin(sessions)
    .crossJoin(summaries)
    .where(isWanted)
    .orderBy(sql`rank`, sessions.sessionId, quotations.id)
    .limit(limit)
    .offset(offset)
    .all()
  return { items: rows as StoredQuotation[], total: rows[0]?.total ?? 0 }
}
