/** Sessions, and counts of them. */
import { MAIN_LANE } from '@tidemark/analysis/sessions'
import {
  and,
  Column,
  count,
  desc,
  eq,
  getTableColumns,
  gte,
  is,
  lt,
  max,
  min,
  or,
  type SQL,
  sql,
} from 'drizzle-orm'
import { isOwnedBy, ownerOf, type Store } from '../database/index.ts'
import { IS_NOTABLE, rounds, summaries } from '../schema/counts.ts'
import {
  cutsSessions,
  EVERY_ROW,
  given,
  matchesModel,
  matchesPeriod,
  matchesSession,
  matchesStretch,
  type Scope,
} from './scope.ts'
import { madeRequest } from './usage.ts'

const {
  remote: _remote,
  folderLinks: _folderLinks,
  modelLines: _modelLines,
  ...shownColumns
} = getTableColumns(summaries)

/** One spelling for each folder, whichever its sessions use. */
const project = sql<
  string | null
>`(select min(project) from summaries as others where others.project_key = summaries.project_key)`

export const sessionColumns = { ...shownColumns, project }
export type StoredSession = Omit<typeof summaries.$inferSelect, 'remote' | 'folderLinks' | 'modelLines'>

/** How a row of another list names its session. */
export const ownerColumns = {
  agent: summaries.agent,
  sessionId: summaries.sessionId,
  title: summaries.title,
  project,
}
export type Owner = Pick<StoredSession, keyof typeof ownerColumns>

const isRoundWithin = (scope: Scope): SQL | undefined =>
  and(matchesModel(rounds.model, scope), matchesPeriod(rounds.atMs, scope), matchesStretch(rounds, scope))

/** A session that made no request at all is within the dates that it spans. */
export function isSilentWithin({ sinceMs, untilMs }: Scope): SQL | undefined {
  return and(
    sql`${summaries.requestCount} = 0`,
    given(gte, summaries.endedAtMs, sinceMs),
    given(lt, summaries.startedAtMs, untilMs),
  )
}

/** With a model or dates in the scope, only the sessions that made a request or had a round within it. */
export function isSessionIn(store: Store, scope: Scope): SQL | undefined {
  if (!cutsSessions(scope)) return matchesSession(scope)
  const hadRound = sql`+${summaries.key} in (select ${ownerOf(rounds.id)} from ${rounds} where ${isRoundWithin(scope)})`
  return and(
    matchesSession(scope),
    or(madeRequest(store, scope), hadRound, scope.models ? undefined : isSilentWithin(scope)),
  )
}

/** A session's rounds within the scope's model and dates: in its main lane, or in all. */
export function countRoundsWithin(scope: Scope, lanes: 'main' | 'all' = 'main'): SQL<number> {
  const whole = lanes === 'main' ? summaries.mainRoundCount : summaries.roundCount
  if (!cutsSessions(scope)) return sql`${whole}`
  const isCounted = and(
    isOwnedBy(rounds.id, summaries.key),
    isRoundWithin(scope),
    lanes === 'main' ? eq(rounds.lane, MAIN_LANE) : undefined,
  )
  return sql`iif(${whole} = 0, 0, (select count(*) from ${rounds} where ${isCounted}))`
}

export type SessionWith<Field extends keyof StoredSession> = Pick<StoredSession, Field | 'key'>

/** In order of their start. Each field of 20,000 sessions takes about 3 ms, so statistics name those that they need. */
export function selectSessions<Field extends keyof StoredSession>(
  store: Store,
  where: SQL | undefined,
  fields: readonly Field[],
  { limit, offset } = EVERY_ROW,
): SessionWith<Field>[] {
  const columns = [...new Set(['key' as const, ...fields])].map(
    (field) => [field, sessionColumns[field]] as const,
  )
  const query = store
    .select(Object.fromEntries(columns))
    .from(summaries)
    .where(where)
    .orderBy(summaries.startedAtMs, summaries.agent, summaries.sessionId)
  // Drizzle's own mapping of rows takes longer than the query.
  const decoded = columns.map(([field, column]) => ({ field, column: is(column, Column) ? column : null }))
  return (query.limit(limit).offset(offset).values() as unknown[][]).map((values) => {
    const session: Record<string, unknown> = {}
    for (const [index, { field, column }] of decoded.entries()) {
      const value = values[index]
      session[field] = column && value !== null ? column.mapFromDriverValue(value) : value
    }
    return session as SessionWith<Field>
  })
}

export function scanSessions<Field extends keyof StoredSession>(
  store: Store,
  scope: Scope,
  fields: readonly Field[],
): SessionWith<Field>[] {
  return selectSessions(store, isSessionIn(store, scope), fields)
}

export function querySessions(store: Store, scope: Scope, paging = EVERY_ROW): StoredSession[] {
  const fields = Object.keys(sessionColumns) as (keyof StoredSession)[]
  return selectSessions(store, isSessionIn(store, scope), fields, paging)
}

export type SessionCounts = Pick<StoredSession, 'startedAtMs' | 'endedAtMs'> &
  Record<'sessionCount' | 'compactedCount' | 'mostRoundCount' | 'hidingCount' | 'unmeteredCount', number>

function countColumns(roundCount: SQL<number>): {
  [Field in keyof SessionCounts]: SQL<SessionCounts[Field]>
} {
  return {
    sessionCount: count(),
    compactedCount: sql`total(${roundCount} > 0)`,
    mostRoundCount: sql`ifnull(max(${roundCount}), 0)`,
    hidingCount: sql`total(${summaries.hidesRounds})`,
    unmeteredCount: sql`total(${summaries.unmeteredRequestCount} > 0)`,
    startedAtMs: min(summaries.startedAtMs),
    endedAtMs: max(summaries.endedAtMs),
  }
}

/** An aggregate with no `group by` always gives one row. */
export function onlyRow<Row>(query: { get(): Row | undefined }): Row {
  return query.get() as Row
}

/** The counts of rounds and gaps come from a small index of their own. */
export function countWhere(store: Store, where: SQL | undefined, counted: Scope): SessionCounts {
  const { sessionCount, startedAtMs, endedAtMs, ...rare } = countColumns(countRoundsWithin(counted))
  const select = <Columns extends Record<string, SQL>>(columns: Columns, also?: SQL) =>
    onlyRow(store.select(columns).from(summaries).where(and(also, where)))
  return { ...select({ sessionCount, startedAtMs, endedAtMs }), ...select(rare, IS_NOTABLE) }
}

export function countSessions(store: Store, scope: Scope): SessionCounts {
  return countWhere(store, isSessionIn(store, scope), scope)
}

/** The agent with most sessions first. */
export function countByAgent(store: Store, scope: Scope = {}): { agent: string; sessionCount: number }[] {
  return store
    .select({ agent: summaries.agent, sessionCount: count() })
    .from(summaries)
    .where(isSessionIn(store, scope))
    .groupBy(summaries.agent)
    .orderBy(desc(count()), summaries.agent)
    .all()
}

export type SessionKind = 'automated' | 'small' | 'compacted' | 'unknown' | 'never'

/** The Overview's groups. Automated sessions are one of them only if `isAutomatedApart`. */
export function countByKind(
  store: Store,
  scope: Scope,
  minBytes: number,
  isAutomatedApart: boolean,
): (SessionCounts & { kind: SessionKind; medianBytes: number })[] {
  const { isAutomated, bytes, hidesRounds } = summaries
  const kind = sql<SessionKind>`case when ${isAutomated} and ${Number(isAutomatedApart)} then 'automated' when ${bytes} < ${minBytes} then 'small'
    when ${countRoundsWithin(scope)} > 0 then 'compacted' when ${hidesRounds} then 'unknown' else 'never' end`
  return store
    .select({ kind, medianBytes: sql<number>`median(${bytes})`, ...countColumns(countRoundsWithin({})) })
    .from(summaries)
    .where(isSessionIn(store, scope))
    .groupBy(sql`1`)
    .all()
}
