/** Readings of plans' limits, and the sums that are set beside them. */
import type { WindowReadings } from '@tidemark/analysis/cost'
import { and, desc, eq, gt, gte, isNotNull, isNull, lt, max, type SQL, sql } from 'drizzle-orm'
import type { Store } from '../database/index.ts'
import { rebuilds, rounds, summaries } from '../schema/counts.ts'
import { planReadings as readings } from '../schema/plan.ts'
import { usageSums } from '../schema/usage.ts'
import {
  given,
  matchesPeriod,
  matchesRow,
  matchesSession,
  type Page,
  type Paging,
  type Scope,
} from './scope.ts'

export type StoredReading = typeof readings.$inferSelect

const { agent, atMs, lastAtMs, limitId, plan, windowMinutes, resetsAtMs, usedPercent, isHit } = readings

/** A reading of a window of the general limit, as opposed to one model's own. */
const namesWindow = and(isNull(limitId), isNotNull(windowMinutes), isNotNull(resetsAtMs))

type Sighting = Omit<StoredReading, 'id' | 'sessionId' | 'lastAtMs' | 'isHit'> & { isHit: number }

/** Each reading when it was first seen and when it was last, by time. What several sessions hold counts once. */
export function queryReadingPage(store: Store, scope: Scope, { limit, offset }: Paging): Page<Sighting> {
  const ofSessions = matchesSession({ ...scope, agent: undefined })
  const isChosen = and(
    given(eq, agent, scope.agent),
    ofSessions &&
      sql`(${agent}, ${readings.sessionId}) in (select ${summaries.agent}, ${summaries.sessionId} from ${summaries} where ${ofSessions})`,
  )
  const [first, last] = [atMs, lastAtMs].map(
    (
      seenAtMs,
    ) => sql`select ${seenAtMs} as atMs, ${agent}, ${limitId} as limitId, ${windowMinutes} as windowMinutes,
      ${resetsAtMs} as resetsAtMs, ${usedPercent} as usedPercent, ${plan}, ${isHit} as isHit
      from ${readings} where ${and(isChosen, matchesPeriod(seenAtMs, scope)) ?? sql`true`}`,
  )
  const items = store.all<Sighting>(
    sql`${first} union ${last} order by 1, 2, 3, 4, 5, 6, 7, 8 limit ${limit} offset ${offset}`,
  )
  const { total } = store.get<{ total: number }>(sql`select count(*) as total from (${first} union ${last})`)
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

/** The requests that a limit refused, by time. */
export function queryHits(store: Store): Pick<StoredReading, 'agent' | 'atMs' | 'windowMinutes'>[] {
  return store
    .selectDistinct({ agent, atMs, windowMinutes })
    .from(readings)
    .where(sql`is_hit`)
    .orderBy(atMs)
    .all()
}

export type PlanInUse = { agent: string; plan: string | null; lastAtMs: number }

/** Each plan that there are readings of before the scope's end, the latest first. */
export function queryPlans(store: Store, scope: Scope): PlanInUse[] {
  return store
    .select({ agent, plan, lastAtMs: sql<number>`max(${lastAtMs})` })
    .from(readings)
    .where(and(namesWindow, given(eq, agent, scope.agent), given(lt, lastAtMs, scope.untilMs)))
    .groupBy(agent, plan)
    .orderBy(desc(max(lastAtMs)))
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

export type QuarterUsage = { atMs: number; requestCount: number; costParts: number; tokens: number }

/** Whole quarter hours only, in order, and only what is needed to find and rank windows. */
export function sumQuarters(store: Store, scope: Scope): QuarterUsage[] {
  const { inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens } = usageSums
  return store
    .select({
      atMs: sql<number>`${usageSums.atMs}`,
      requestCount: sql<number>`total(${usageSums.requestCount})`,
      costParts: sql<number>`total(${usageSums.costParts})`,
      tokens: sql<number>`total(${inputTokens} + ${outputTokens} + ${cacheReadTokens} + ${cacheWriteTokens})`,
    })
    .from(usageSums)
    .where(and(matchesRow(usageSums, scope), isNotNull(usageSums.atMs), gt(usageSums.chargeCount, 0)))
    .groupBy(usageSums.atMs)
    .orderBy(usageSums.atMs)
    .all()
}

/** The median dollars of a round, of a rebuild, and of a rebuild after a break. */
export function medianCosts(
  store: Store,
  scope: Scope,
): Record<'round' | 'rebuild' | 'afterBreak', number | null> {
  const median = (value: SQL): SQL<number | null> => sql`median(${value})`
  const [ofRounds] = store
    .select({ round: median(sql`${rounds.priced} ->> '$.bill.usd'`) })
    .from(rounds)
    .where(matchesRow(rounds, scope))
    .all()
  const [ofRebuilds] = store
    .select({
      rebuild: median(sql`${rebuilds.costUsd}`),
      afterBreak: median(sql`iif(${rebuilds.cause} = 'idle', ${rebuilds.costUsd}, null)`),
    })
    .from(rebuilds)
    .where(matchesRow(rebuilds, scope))
    .all()
  return { round: null, rebuild: null, afterBreak: null, ...ofRounds, ...ofRebuilds }
}
