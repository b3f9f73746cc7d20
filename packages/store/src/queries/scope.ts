/** The filters that every question shares, as SQL. */
import {
  and,
  asc,
  desc,
  eq,
  gt,
  gte,
  inArray,
  isNull,
  lt,
  or,
  type SQL,
  type SQLWrapper,
  sql,
} from 'drizzle-orm'
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core'
import { idOf, isOwnedBy, ownerOf } from '../database/index.ts'
import { summaries } from '../schema/counts.ts'
import { stretches } from '../schema/stretches.ts'
import { usageSums } from '../schema/usage.ts'

/** A plan's weekly window fits in it. */
const BRIEF_MS = 8 * 86_400_000

/** Chooses stretches. Null stands for those that have none. */
export type Work = Partial<Record<'projectKeys' | 'branches' | 'pullRequests', (string | null)[]>>

export type Scope = {
  agent?: string
  /** The keys of working folders. */
  projectKeys?: string[]
  isAutomated?: boolean
  hidesRounds?: boolean
  /** Only the sessions that this machine has read. */
  isHere?: true
  /** Only the sessions that count under these machines. Null stands for this one. */
  machineIds?: (string | null)[]
  /** Only the sessions that this machine has read, and those that count under one of these others. */
  hereOrOn?: string[]
  hasRounds?: true
  /** Only the sessions with a request whose usage is not recorded. */
  hasUnmetered?: true
  /** Only the sessions that had a round, or a context this large. */
  reachedTokens?: number
  endedSinceMs?: number
  sessionKeys?: number[]
  sessionIds?: string[]
  /** Null stands for a model that is not recorded. */
  models?: (string | null)[]
  /** A finding cannot be cut so, and counts whole if its session did any of that work. */
  work?: Work
  sinceMs?: number
  /** Exclusive. */
  untilMs?: number
}

export type Paging = { limit: number; offset: number }
export type Page<Row> = Paging & { items: Row[]; total: number }
export const EVERY_ROW: Paging = { limit: Number.MAX_SAFE_INTEGER, offset: 0 }

export type Order = 'asc' | 'desc'

/** No condition where no value is given. */
export function given<Value>(
  compare: (left: SQLWrapper, right: Value) => SQL,
  left: SQLWrapper,
  value: Value | undefined,
): SQL | undefined {
  return value === undefined ? undefined : compare(left, value)
}

/** One JSON parameter, since a list can be longer than SQLite's limit on parameters. */
export function isAmong(column: SQLWrapper, values: (string | number)[] | undefined): SQL | undefined {
  return values && inArray(column, sql`(select value from json_each(${JSON.stringify(values)}))`)
}

function isAmongOrNull(column: SQLWrapper, values: (string | null)[] | undefined): SQL | undefined {
  const named = values?.filter((each) => each !== null)
  return or(isAmong(column, named), values?.includes(null) ? isNull(column) : undefined)
}

/** For a row of `stretches`. */
export function matchesWork({ work }: Scope): SQL | undefined {
  return and(
    isAmongOrNull(stretches.projectKey, work?.projectKeys),
    isAmongOrNull(stretches.branch, work?.branches),
    isAmongOrNull(stretches.pullRequest, work?.pullRequests),
  )
}

/** Unknown values go last in either direction. */
export function sortedBy(value: SQLWrapper, order: Order): SQL {
  return sql`${order === 'asc' ? asc(value) : desc(value)} nulls last`
}

/** For a row of `summaries`. It ignores the model and the dates, which choose parts of a session. */
export function matchesSession(scope: Scope): SQL | undefined {
  return and(
    // Most sessions pass these two, so the plus keeps SQLite from searching by their index in place of a better one.
    given(eq, sql`+${summaries.agent}`, scope.agent),
    given(
      eq,
      sql`+${summaries.isAutomated}`,
      scope.isAutomated === undefined ? undefined : Number(scope.isAutomated),
    ),
    isAmong(summaries.projectKey, scope.projectKeys),
    given(eq, summaries.hidesRounds, scope.hidesRounds),
    given(eq, summaries.isHere, scope.isHere),
    isAmongOrNull(summaries.machineId, scope.machineIds),
    scope.hereOrOn && or(eq(summaries.isHere, true), isAmong(summaries.machineId, scope.hereOrOn)),
    scope.hasRounds && gt(summaries.roundCount, 0),
    scope.hasUnmetered && gt(summaries.unmeteredRequestCount, 0),
    scope.reachedTokens === undefined
      ? undefined
      : or(gte(summaries.peakContextTokens, scope.reachedTokens), gt(summaries.mainRoundCount, 0)),
    given(gte, sql`ifnull(${summaries.endedAtMs}, 0)`, scope.endedSinceMs),
    isAmong(summaries.key, scope.sessionKeys),
    isAmong(summaries.sessionId, scope.sessionIds),
    scope.work &&
      sql`${summaries.key} in (select ${ownerOf(stretches.id)} from ${stretches} where ${matchesWork(scope)})`,
  )
}

/** Whether the scope chooses sessions by more than their agent and whether they are automated. */
export function namesSessions(scope: Scope): boolean {
  return matchesSession({ ...scope, agent: undefined, isAutomated: undefined }) !== undefined
}

/** For a row of a bulk table, whose id holds its session's key. */
export function matchesOwner(id: SQLiteColumn, scope: Scope): SQL | undefined {
  const condition = matchesSession(scope)
  if (!condition) return undefined
  const isBrief =
    id === usageSums.id && (scope.untilMs ?? Infinity) - (scope.sinceMs ?? -Infinity) <= BRIEF_MS
  // The rows of some sessions are looked up by their ids. For nearly all, or a few found by time, asking of each is quicker.
  return namesSessions(scope) && !isBrief
    ? sql`${id} in (select ${id} from (select ${summaries.key} as owner from ${summaries} where ${condition}) cross join ${id.table} where ${isOwnedBy(id, sql`owner`)})`
    : sql`(select ${condition} from ${summaries} where ${summaries.key} = ${ownerOf(id)})`
}

export function matchesPeriod(atMs: SQLWrapper, { sinceMs, untilMs }: Scope): SQL | undefined {
  return and(given(gte, atMs, sinceMs), given(lt, atMs, untilMs))
}

export function matchesModel(model: SQLWrapper, { models }: Scope): SQL | undefined {
  return isAmongOrNull(model, models)
}

type InStretch = { id: SQLiteColumn; stretch?: SQLWrapper }

export function matchesStretch({ id, stretch }: InStretch, scope: Scope): SQL | undefined {
  if (!scope.work || !stretch) return undefined
  return sql`${idOf(ownerOf(id), stretch)} in (select ${stretches.id} from ${stretches} where ${matchesWork(scope)})`
}

/** The whole scope, for a request, a sum, a round or a rebuild. */
export function matchesRow(
  row: InStretch & Record<'model' | 'atMs', SQLiteColumn>,
  scope: Scope,
): SQL | undefined {
  return and(
    matchesOwner(row.id, scope),
    matchesModel(row.model, scope),
    matchesPeriod(row.atMs, scope),
    matchesStretch(row, scope),
  )
}

/** The model and the dates, for a part of a finding, which SQL cannot see into. */
export function isInScope(
  { model, atMs }: { model: string | null; atMs: number | null },
  { models, sinceMs, untilMs }: Scope,
): boolean {
  if (models && !models.includes(model)) return false
  if (sinceMs === undefined && untilMs === undefined) return true
  return atMs !== null && atMs >= (sinceMs ?? -Infinity) && atMs < (untilMs ?? Infinity)
}

/** Whether the scope can keep part of a session. */
export function cutsSessions({ models, work, sinceMs, untilMs }: Scope): boolean {
  return (models ?? work ?? sinceMs ?? untilMs) !== undefined
}
