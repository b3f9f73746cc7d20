/** The shared filters, as SQL and as tests of a row in memory. */
import { and, gte, inArray, isNull, lt, or, type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core'

export type Scope = {
  agent?: string
  /** The keys of working folders. */
  projectKeys?: string[]
  isAutomated?: boolean
  sessionKeys?: number[]
  /** Null stands for a model that is not recorded. */
  models?: (string | null)[]
  sinceMs?: number
  /** Exclusive. */
  untilMs?: number
}

export type Paging = { limit: number; offset: number }

/** One JSON parameter, since a list can be longer than SQLite's limit on parameters. */
export function isAmong(column: SQLWrapper, values: (string | number)[] | undefined): SQL | undefined {
  return values && inArray(column, sql`(select value from json_each(${JSON.stringify(values)}))`)
}

export function matchesPeriod(atMs: SQLiteColumn, { sinceMs, untilMs }: Scope): SQL | undefined {
  return and(
    sinceMs === undefined ? undefined : gte(atMs, sinceMs),
    untilMs === undefined ? undefined : lt(atMs, untilMs),
  )
}

export function matchesRow(row: { model: SQLiteColumn; atMs: SQLiteColumn }, scope: Scope): SQL | undefined {
  const named = scope.models?.filter((model) => model !== null)
  const isUnnamed = scope.models?.includes(null) ? isNull(row.model) : undefined
  return and(or(isAmong(row.model, named), isUnnamed), matchesPeriod(row.atMs, scope))
}

/** As `matchesRow`. */
export function isInScope(
  { model, atMs }: { model: string | null; atMs: number | null },
  { models, sinceMs, untilMs }: Scope,
): boolean {
  if (models && !models.includes(model)) return false
  if (sinceMs === undefined && untilMs === undefined) return true
  return atMs !== null && atMs >= (sinceMs ?? -Infinity) && atMs < (untilMs ?? Infinity)
}

/** Whether the scope can keep part of a session. */
export function cutsSessions({ models, sinceMs, untilMs }: Scope): boolean {
  return models !== undefined || sinceMs !== undefined || untilMs !== undefined
}
