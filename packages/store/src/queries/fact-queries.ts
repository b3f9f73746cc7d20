/** Facts with their fates, and the search over quotations. */

import { type FactKind, type Quotation, spaceOut, type VerdictRow } from '@tidemark/analysis/memory'
import { and, count, desc, eq, getTableColumns, gte, isNotNull, lte, ne, type SQL, sql } from 'drizzle-orm'
import { idOf, isOwnedBy, ownerOf, type Store } from '../database/index.ts'
import { rounds, summaries } from '../schema/counts.ts'
import { quotations, verdicts } from '../schema/facts.ts'
import {
  EVERY_ROW,
  given,
  isAmong,
  matchesOwner,
  matchesPeriod,
  matchesRow,
  matchesSession,
  type Paging,
  type Scope,
} from './scope.ts'

export type StoredQuotation = Quotation & { id: number; sessionKey: number }
export type StoredVerdict = { fact: StoredQuotation; verdict: VerdictRow }

export type VerdictFilter = {
  lane?: string
  roundNumber?: number
  kind?: FactKind
  fate?: 'kept' | 'dropped'
  minGeneration?: number
  maxGeneration?: number
  isLoss?: boolean
}

const quotationColumns = { ...getTableColumns(quotations), sessionKey: ownerOf(quotations.id) }

const factId = idOf(ownerOf(verdicts.id), verdicts.quotation)

const stretchOfVerdict = sql`(select ${rounds.stretch} from ${rounds} where ${isOwnedBy(rounds.id, ownerOf(verdicts.id))}
  and ${rounds.roundNumber} = ${verdicts.roundNumber} and ${rounds.atMs} is ${verdicts.atMs})`

/** A quotation is looked at only where the filter needs it. */
function matchesVerdict(scope: Scope, filter: VerdictFilter): SQL | undefined {
  const ofFact = and(given(eq, quotations.lane, filter.lane), given(eq, quotations.kind, filter.kind))
  return and(
    matchesRow({ ...getTableColumns(verdicts), stretch: stretchOfVerdict }, scope),
    given(eq, verdicts.roundNumber, filter.roundNumber),
    given(filter.fate === 'kept' ? eq : ne, verdicts.fate, filter.fate && 'kept'),
    given(gte, verdicts.generation, filter.minGeneration),
    given(lte, verdicts.generation, filter.maxGeneration),
    filter.isLoss ? isNotNull(verdicts.rank) : undefined,
    ofFact && isQuotation(factId, ofFact),
  )
}

function isQuotation(id: SQL, condition: SQL): SQL {
  return sql`(select ${condition} from ${quotations} where ${quotations.id} = ${id})`
}

export function countVerdicts(store: Store, scope: Scope, filter: VerdictFilter): number {
  const query = store.select({ total: count() }).from(verdicts)
  return query.where(matchesVerdict(scope, filter)).get()?.total ?? 0
}

export type LossCount = Pick<Quotation, 'lane' | 'kind'> & { roundNumber: number; count: number }

/** How many facts of each kind each of a session's rounds lost. */
export function countLosses(store: Store, sessionKey: number): LossCount[] {
  const group = { lane: quotations.lane, roundNumber: verdicts.roundNumber, kind: quotations.kind }
  return store
    .select({ ...group, count: count() })
    .from(verdicts)
    .innerJoin(quotations, eq(quotations.id, factId))
    .where(matchesVerdict({ sessionKeys: [sessionKey] }, { isLoss: true }))
    .groupBy(...Object.values(group))
    .all()
}

/** Apart from the sorting, so that only one page's texts are read. */
function loadQuotations(store: Store, ids: number[]): Map<number, StoredQuotation> {
  const rows = store.select(quotationColumns).from(quotations).where(isAmong(quotations.id, ids)).all()
  return new Map(rows.map((row) => [row.id, row]))
}

export function queryVerdicts(
  store: Store,
  scope: Scope,
  filter: VerdictFilter,
  { limit, offset } = EVERY_ROW,
  order: 'oldest' | 'latest' = 'oldest',
): StoredVerdict[] {
  const first = order === 'oldest' ? verdicts.atMs : desc(verdicts.atMs)
  const page = store
    .select({ id: factId, verdict: getTableColumns(verdicts) })
    .from(verdicts)
    .innerJoin(summaries, eq(summaries.key, ownerOf(verdicts.id)))
    .where(matchesVerdict(scope, filter))
    .orderBy(first, summaries.agent, summaries.sessionId, verdicts.id)
    .limit(limit)
    .offset(offset)
    .all()
  const facts = loadQuotations(
    store,
    page.map(({ id }) => id),
  )
  return page.flatMap(({ id, verdict }) => {
    const fact = facts.get(id)
    return fact ? [{ fact, verdict }] : []
  })
}

/** Each of these facts' verdicts, round by round. */
export function queryFates(
  store: Store,
  facts: StoredQuotation[],
): (Pick<VerdictRow, 'roundNumber' | 'fate'> & { factId: number })[] {
  const [sessionKeys, ids] = [facts.map(({ sessionKey }) => sessionKey), facts.map(({ id }) => id)]
  return store
    .select({ factId, roundNumber: verdicts.roundNumber, fate: verdicts.fate })
    .from(verdicts)
    .where(and(matchesOwner(verdicts.id, { sessionKeys }), isAmong(factId, ids)))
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
  const id = sql<number>`found_id`
  const inPeriod = matchesPeriod(quotations.atMs, scope)
  const isChosen = and(
    eq(summaries.key, ownerOf(id)),
    matchesSession(scope),
    inPeriod && isQuotation(id, inPeriod),
  )
  // Calling bm25 takes half the time of asking for the rank.
  const { total, ids } = store.get<{ total: number; ids: string }>(sql`
    with found as materialized (
      select found_id, score, ${summaries.sessionId}
      from (select rowid as found_id, bm25(quotation_search) as score from quotation_search where quotation_search match ${toMatch(typed)})
      cross join ${summaries} where ${isChosen})
    select (select count(*) from found) as total, json_group_array(found_id) as ids
    from (select found_id from found order by score, session_id, found_id limit ${limit} offset ${offset})`)
  const page: number[] = JSON.parse(ids)
  const found = loadQuotations(store, page)
  return { items: page.flatMap((each) => found.get(each) ?? []), total }
}
