import { getTableColumns, sql } from 'drizzle-orm'
import type {
  SQLiteColumn,
  SQLiteInsertValue,
  SQLiteTable,
  SQLiteUpdateSetSource,
} from 'drizzle-orm/sqlite-core'
import { perStore } from './bulk.ts'
import type { Store } from './connection.ts'

/**
 * A prepared "insert, or update the row that has the same `target`". Every column has to be given, except the
 * `omitted` ones, which keep their values. It returns the id of a new row.
 */
export function upsert<Table extends SQLiteTable, Omitted extends keyof Table['$inferSelect'] = never>(
  table: Table,
  target: SQLiteColumn[],
  ...omitted: Omitted[]
): (store: Store, row: Omit<Table['$inferSelect'], Omitted>) => number {
  const columns = Object.entries(getTableColumns(table)).filter(([key]) => !omitted.includes(key as Omitted))
  const statement = perStore((store) => {
    const values = Object.fromEntries(columns.map(([key]) => [key, sql`${sql.placeholder(key)}`]))
    return store
      .insert(table)
      .values(values as SQLiteInsertValue<Table>)
      .onConflictDoUpdate({ target, set: values as SQLiteUpdateSetSource<Table> })
      .prepare()
  })
  return (store, row) => {
    const values = columns.map(([key, column]) => {
      const value = (row as Record<string, unknown>)[key]
      return [key, value === null ? null : column.mapToDriverValue(value)]
    })
    return Number(statement(store).run(Object.fromEntries(values)).lastInsertRowid)
  }
}
