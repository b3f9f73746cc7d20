/** Readings of plans' limits. */
import type { Span, WindowReadings } from '@tidemark/analysis/cost'
import { and, between, eq, gt, gte, isNotNull, isNull, lt, type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import type { Store } from '../database/index.ts'
import { summaries } from '../schema/counts.ts'
import { planReadings as readings } from '../schema/plan.ts'
import { sessions } from '../schema/sources.ts'
import { given, matchesPeriod, matchesSession, type Page, type Paging, type Scope } from './scope.ts'

export type StoredReading = typeof readings.$inferSelect

const { agent, atMs, lastAtMs, limitId, plan, windowMinutes, resetsAtMs, usedPercent, isHit } = readings

/** A reading of a window of the general limit, as opposed to one model's own. Without `+`, SQLite sorts the rows again. */
const namesWindow = and(isNull(sql`+${limitId}`), isNotNull(windowMinutes), isNotNull(resetsAtMs))

type Sighting = Omit<StoredReading, 'id' | 'sessionId' | 'lastAtMs' | 'isHit'> & { isHit: number }

/** Each reading when it was first seen and when it was last, by time. A fork's copy of a refusal counts once. */
export function queryReadingPage(store: Store, scope: Scope, { limit, offset }: Paging): Page<Sighting> {
  const ofSessions = matchesSession({ ...scope, agent: undefined })
  const isChosen = and(
    given(eq, agent, scope.agent),
    ofSessions &&
      sql`(${agent}, ${readings.sessionId}) in (select ${summaries.agent}, ${summaries.sessionId} from ${summaries} where ${ofSessions})`,
  )
  const select = (seenAtMs: SQLWrapper, which: SQL): SQL =>
    sql`select ${seenAtMs} as atMs, ${agent}, ${limitId} as limitId, ${windowMinutes} as windowMinutes,
      ${resetsAtMs} as resetsAtMs, ${usedPercent} as usedPercent, ${plan}, ${isHit} as isHit
      from ${readings} where ${and(which, isChosen, matchesPeriod(seenAtMs, scope))}`
  // Each part has an index of its own.
  const parts = [
    select(atMs, sql`not is_hit`),
    select(lastAtMs, sql`not is_hit and last_at_ms > at_ms`),
    sql`select * from (${select(atMs, sql`is_hit`)} union ${select(lastAtMs, sql`is_hit`)})`,
  ]
  const items = store.all<Sighting>(
    sql`${sql.join(parts, sql` union all `)} order by 1, 2, 3, 4, 5, 6, 7, 8 limit ${limit} offset ${offset}`,
  )
  const counts = parts.map((part) => sql`(select count(*) from (${part}))`)
  const { total } = store.get<{ total: number }>(sql`select ${sql.join(counts, sql` + `)} as total`)
  return { items, total, limit, offset }
}

type OpenWindow = Pick<StoredReading, 'agent' | 'usedPercent'> &
  Record<'windowMinutes' | 'resetsAtMs' | 'lastAtMs', number>

/** The latest reading of each window of a general limit that has yet to reset. One dated after `seenByMs` is a wrong clock's. */
export function queryOpenWindows(store: Store, scope: Scope, nowMs: number, seenByMs: number): OpenWindow[] {
  return store
    .select({
      agent,
      windowMinutes: sql<number>`${windowMinutes}`,
      usedPercent,
      resetsAtMs: sql<number>`${resetsAtMs}`,
      lastAtMs: sql<number>`max(${lastAtMs})`,
    })
    .from(readings)
    .where(and(gt(resetsAtMs, nowMs), given(eq, agent, scope.agent), namesWindow, lt(lastAtMs, seenByMs)))
    .groupBy(agent, windowMinutes)
    .orderBy(agent, windowMinutes)
    .all()
}

export function queryWindowReadings(store: Store): (WindowReadings & { agent: string })[] {
  return store
    .select({
      agent,
      plan,
      windowMinutes: sql<number>`${windowMinutes}`,
      resetsAtMs: sql<number>`${resetsAtMs}`,
      lastAtMs: sql<number>`max(${lastAtMs})`,
      usedPercent: sql<number>`max(${usedPercent})`,
      fullAtMs: sql<number | null>`min(${atMs}) filter (where ${usedPercent} >= 100)`,
    })
    .from(readings)
    .where(namesWindow)
    .groupBy(resetsAtMs, agent, windowMinutes, limitId, plan)
    .all()
}

/** The sessions that were told of a window with one of these reset times. */
export function findSessionsReading(store: Store, ofAgent: string, resets: Span): number[] {
  return store
    .selectDistinct({ key: sessions.key })
    .from(readings)
    .innerJoin(sessions, and(eq(sessions.sessionId, readings.sessionId), eq(sessions.agent, agent)))
    .where(and(between(resetsAtMs, resets.startMs, resets.endMs), eq(agent, ofAgent), namesWindow))
    .all()
    .map(({ key }) => key)
}

/** The requests that a limit refused, by time. */
export function queryHits(store: Store): Pick<StoredReading, 'agent' | 'atMs' | 'windowMinutes'>[] {
  return store
    .selectDistinct({ agent, atMs, windowMinutes })
    .from(readings)
    .where(sql`is_hit`)
    .orderBy(atMs)
    .all()
}

/** One agent's readings of any limit that were first seen in a period, without the refusals. */
export function queryReadings(
  store: Store,
  scope: Scope & { agent: string; sinceMs: number },
): StoredReading[] {
  const isChosen = and(eq(agent, scope.agent), matchesPeriod(atMs, scope), eq(isHit, false))
  return store
    .select()
    .from(readings)
    .where(and(gte(resetsAtMs, scope.sinceMs), isChosen))
    .all()
}
