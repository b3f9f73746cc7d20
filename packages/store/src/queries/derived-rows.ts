/** Each session's rounds and token sums, read once and kept while the session is unchanged. */

import { groupBy } from '@tidemark/analysis/lists'
import type { UsageSum } from '@tidemark/analysis/sessions'
import type { CountedRound } from '@tidemark/analysis/summary'
import { and, getTableColumns, isNull, or, type SQL, sql } from 'drizzle-orm'
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core'
import { isOwnedBy, jsonObject, jsonRows, shareTexts } from '../database/index.ts'
import { requests, rounds, usageSums } from '../schema/counts.ts'
import { sessions } from '../schema/sources.ts'
import type { SessionRef } from '../sightings/index.ts'
import { perSession } from './per-session.ts'
import { isAmong } from './scope.ts'

export type StoredRound = CountedRound & { sessionKey: number }
export type StoredUsage = UsageSum & { sessionKey: number }

/** A row of `requests` that no sum counts: it records no usage, or it is the total of a run. */
export type UncountedRequest = {
  sessionKey: number
  model: string | null
  atMs: number | null
  isRunTotal: boolean
}

/** For a cross join from `sessions`, which fixes SQLite's order, so that each session is one range scan. */
export function isRowOf(id: SQLiteColumn, owners: Pick<SessionRef, 'key'>[]): SQL | undefined {
  const keys = owners.map(({ key }) => key)
  return and(isAmong(sessions.key, keys), isOwnedBy(id, sessions.key))
}

function bySession<Row extends { sessionKey: number }>(rows: Row[]): Map<number, Row[]> {
  return groupBy(rows, ({ sessionKey }) => sessionKey)
}

export const roundsOf = perSession((store, owners: SessionRef[]) =>
  bySession<StoredRound>(
    store
      .select({ ...getTableColumns(rounds), sessionKey: sessions.key })
      .from(sessions)
      .crossJoin(rounds)
      .where(isRowOf(rounds.id, owners))
      .orderBy(rounds.id)
      .all(),
  ),
)

export const sumsOf = perSession((store, owners: SessionRef[]) => {
  const {
    id,
    isFast,
    inputTokens,
    outputTokens,
    cacheReadTokens,
    cacheWriteTokens,
    cacheWrite1hTokens,
    ...rest
  } = getTableColumns(usageSums)
  const usage = jsonObject({
    inputTokens,
    outputTokens,
    cacheReadTokens,
    cacheWriteTokens,
    cacheWrite1hTokens,
  })
  const found = store
    .select({ rows: jsonRows<StoredUsage>({ ...rest, isFast, usage, sessionKey: sessions.key }) })
    .from(sessions)
    .crossJoin(usageSums)
    .where(isRowOf(id, owners))
    .get()
  return bySession(shareTexts(found?.rows ?? [], ['model']))
})

export const uncountedOf = perSession((store, owners: SessionRef[]) => {
  const { id, model, atMs, metering, inputTokens } = requests
  const isRunTotal = sql`${metering} is 'run-total'`.mapWith(Boolean)
  return bySession<UncountedRequest>(
    store
      .select({ sessionKey: sessions.key, model, atMs, isRunTotal })
      .from(sessions)
      .crossJoin(requests)
      .where(and(isRowOf(id, owners), or(isNull(inputTokens), isRunTotal)))
      .all(),
  )
})
