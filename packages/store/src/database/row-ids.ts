/**
 * Bulk tables put a row's owner (a transcript or a session) in the high bits of its id and its position in the low
 * ones. An owner's rows then lie together and in order, with no second index to build or store.
 */
import { type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core'

const POSITION_BITS = 27
const ROWS_PER_OWNER = 2 ** POSITION_BITS

export function rowId(owner: number, position: number): number {
  return owner * ROWS_PER_OWNER + position
}

export function positionOf(id: number): number {
  return id % ROWS_PER_OWNER
}

export function idRange(owner: number): [first: number, last: number] {
  return [rowId(owner, 0), rowId(owner + 1, 0) - 1]
}

export function ownerOf(id: SQLWrapper): SQL<number> {
  return sql<number>`(${id} >> ${sql.raw(String(POSITION_BITS))})`
}

export function isOwnedBy(id: SQLiteColumn, owner: unknown): SQL {
  const bits = sql.raw(String(POSITION_BITS))
  return sql`(${id} >= (${owner} << ${bits}) and ${id} < ((${owner} + 1) << ${bits}))`
}

export function idOf(owner: SQLWrapper, position: SQLWrapper): SQL<number> {
  return sql<number>`((${owner} << ${sql.raw(String(POSITION_BITS))}) + ${position})`
}
