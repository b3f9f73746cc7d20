/** What a comparison of before and after reads: a few columns of many sessions and rounds, and the tokens of some. */
import { MAIN_LANE } from '@tidemark/analysis/sessions'
import type { Usage } from '@tidemark/transcripts/events'
import { and, eq, gt, type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import { ownerOf, type Store } from '../database/index.ts'
import { rounds, summaries } from '../schema/counts.ts'
import { usageSums } from '../schema/usage.ts'
import { matchesOwner, matchesRow, matchesSession, type Scope } from './scope.ts'
import { onlyRow } from './sessions.ts'

export type SessionSpan = {
  key: number
  agent: string
  projectKey: string | null
  startedAtMs: number
  endedAtMs: number
}

/** The dated sessions with a request of their own, in order of their start. */
export function querySessionSpans(store: Store, scope: Scope): SessionSpan[] {
  const { key, agent, projectKey, startedAtMs, endedAtMs, mainRequestCount } = summaries
  // As one text, since the driver is slow to hand over many small rows.
  const query = store
    .select({
      json: sql<string>`json_group_array(json_array(${key}, ${agent}, ${projectKey}, ${startedAtMs}, ${endedAtMs}))`,
    })
    .from(summaries)
    .where(and(matchesSession(scope), gt(mainRequestCount, 0), gt(sql`+${startedAtMs}`, 0)))
  const rows = JSON.parse(onlyRow(query).json) as [number, string, string | null, number, number][]
  // Sorted here, since reading the table in the order of an index takes three times as long.
  return rows
    .map((row) => ({
      key: row[0],
      agent: row[1],
      projectKey: row[2],
      startedAtMs: row[3],
      endedAtMs: row[4],
    }))
    .sort((a, b) => a.startedAtMs - b.startedAtMs || a.endedAtMs - b.endedAtMs)
}

export type RoundMark = Pick<
  typeof rounds.$inferSelect,
  | 'recordId'
  | 'atMs'
  | 'trigger'
  | 'model'
  | 'reportedPreTokens'
  | 'contextBeforeTokens'
  | 'contextAfterTokens'
> & { sessionKey: number }

/** The rounds of main lanes, each session's in order, without their prices. */
export function queryRoundMarks(store: Store, scope: Scope): RoundMark[] {
  const { id, recordId, atMs, trigger, model, reportedPreTokens, contextBeforeTokens, contextAfterTokens } =
    rounds
  return store
    .select({
      sessionKey: ownerOf(id),
      recordId,
      atMs,
      trigger,
      model,
      reportedPreTokens,
      contextBeforeTokens,
      contextAfterTokens,
    })
    .from(rounds)
    .where(and(matchesRow(rounds, scope), eq(rounds.lane, MAIN_LANE)))
    .orderBy(id)
    .all()
}

export type SessionTokens = Usage & {
  key: number
  model: string | null
  contextTokens: number
  requestCount: number
}

/** By session, model and tier of context, so that they can be priced anew. Output includes what stubs leave out. */
export function sumSessionTokens(store: Store, sessionKeys: number[]): SessionTokens[] {
  const total = (column: SQLWrapper): SQL<number> => sql`total(${column})`
  const { id, model, contextTokens } = usageSums
  return store
    .select({
      key: ownerOf(id),
      model,
      contextTokens,
      requestCount: total(usageSums.requestCount),
      inputTokens: total(usageSums.inputTokens),
      outputTokens: total(sql`${usageSums.outputTokens} + ${usageSums.missingOutputTokens}`),
      cacheReadTokens: total(usageSums.cacheReadTokens),
      cacheWriteTokens: total(usageSums.cacheWriteTokens),
      cacheWrite1hTokens: total(usageSums.cacheWrite1hTokens),
    })
    .from(usageSums)
    .where(matchesOwner(id, { sessionKeys }))
    .groupBy(sql`1, 2, 3`)
    .all()
}
