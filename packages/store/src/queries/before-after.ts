/** What a comparison of before and after reads, besides the sessions: their rounds, and their tokens. */
import { MAIN_LANE } from '@tidemark/analysis/sessions'
import type { Usage } from '@tidemark/transcripts/events'
import { and, eq, type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import { ownerOf, type Store } from '../database/index.ts'
import { rounds } from '../schema/counts.ts'
import { usageSums } from '../schema/usage.ts'
import { matchesOwner, matchesRow, type Scope } from './scope.ts'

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
