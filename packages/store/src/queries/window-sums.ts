/** The usage, rounds and rebuilds that are set beside a plan's windows. */
import type { Money, Span } from '@tidemark/analysis/cost'
import { and, eq, gt, isNotNull, or, type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import { ownerOf, type Store } from '../database/index.ts'
import { rebuilds, rounds, summaries } from '../schema/counts.ts'
import { usageSums } from '../schema/usage.ts'
import type { RebuildCost } from './rebuilds.ts'
import { matchesPeriod, matchesRow, type Scope } from './scope.ts'

export type QuarterUsage = {
  agent: string
  atMs: number
  requestCount: number
  costParts: number
  tokens: number
}

/** Whole quarter hours only, in order, and only what is needed to find and rank windows. */
export function sumQuarters(store: Store, scope: Scope): QuarterUsage[] {
  const { id, inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens } = usageSums
  // For all of history, a scan and a sort are quicker than the index by time.
  const atMs = sql<number>`+${usageSums.atMs}`
  return store
    .select({
      agent: summaries.agent,
      atMs,
      requestCount: sql<number>`total(${usageSums.requestCount})`,
      costParts: sql<number>`total(${usageSums.costParts})`,
      tokens: sql<number>`total(${inputTokens} + ${outputTokens} + ${cacheReadTokens} + ${cacheWriteTokens})`,
    })
    .from(usageSums)
    .innerJoin(summaries, eq(summaries.key, ownerOf(id)))
    .where(and(matchesRow(usageSums, scope), isNotNull(atMs), gt(usageSums.chargeCount, 0)))
    .groupBy(atMs, summaries.agent)
    .orderBy(atMs, summaries.agent)
    .all()
}

/** SQLite limits the depth of a condition. */
const MAX_SPAN_TERMS = 100

type Placed = { agent: string; sessionKey: number; atMs: number }

/** The rounds and rebuilds in any of the spans, in one pass over each table. For many spans it gives them all. */
export function queryCostsDuring(
  store: Store,
  scope: Scope,
  spans: Span[],
): { rounds: (Placed & { bill: Money; tokens: number | null })[]; rebuilds: (Placed & RebuildCost)[] } {
  const isDuring = (atMs: SQLWrapper): SQL =>
    spans.length > MAX_SPAN_TERMS
      ? isNotNull(atMs)
      : (or(
          ...spans.map(({ startMs, endMs }) => matchesPeriod(atMs, { sinceMs: startMs, untilMs: endMs })),
        ) ?? sql`false`)
  const owner = { agent: summaries.agent, sessionKey: summaries.key }
  const { cause, costUsd, lostTokens } = rebuilds
  return {
    rounds: store
      .select({
        ...owner,
        atMs: sql<number>`${rounds.atMs}`,
        bill: sql`${rounds.priced} -> '$.bill'`.mapWith((text: string): Money => JSON.parse(text)),
        tokens: sql<number | null>`${rounds.priced} ->> '$.tokens.bill'`,
      })
      .from(rounds)
      .innerJoin(summaries, eq(summaries.key, ownerOf(rounds.id)))
      .where(and(isDuring(rounds.atMs), matchesRow(rounds, scope)))
      .orderBy(rounds.atMs)
      .all(),
    rebuilds: store
      .select({ ...owner, atMs: sql<number>`${rebuilds.atMs}`, cause, costUsd, lostTokens })
      .from(rebuilds)
      .innerJoin(summaries, eq(summaries.key, ownerOf(rebuilds.id)))
      .where(and(isDuring(rebuilds.atMs), matchesRow(rebuilds, scope)))
      .orderBy(rebuilds.atMs)
      .all(),
  }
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
