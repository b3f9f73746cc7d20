/** Reading and writing a bulk table by owner, with the driver's own statements: Drizzle's cost per row is too high here. */
import { getTableColumns, getTableName } from 'drizzle-orm'
import { toSnakeCase } from 'drizzle-orm/casing'
import type { SQLiteTable } from 'drizzle-orm/sqlite-core'
import type { Store } from './connection.ts'
import { idRange, rowId } from './row-ids.ts'

export type Bulk<Table extends SQLiteTable> = {
  insert(owner: number, position: number, row: Omit<Table['$inferSelect'], 'id'>): void
  select(owner: number): Table['$inferSelect'][]
  remove(owner: number): void
  replace(owner: number, rows: Omit<Table['$inferSelect'], 'id'>[]): void
}

/** Prepares `build`'s statements once for each connection. */
export function perStore<Prepared>(build: (store: Store) => Prepared): (store: Store) => Prepared {
  const prepared = new WeakMap<Store, Prepared>()
  return (store) => {
    const known = prepared.get(store) ?? build(store)
    prepared.set(store, known)
    return known
  }
}

export function bulk<Table extends SQLiteTable>(table: Table): (store: Store) => Bulk<Table> {
  const name = getTableName(table)
  const columns = Object.entries(getTableColumns(table))
    .filter(([key]) => key !== 'id')
    .map(([key, column]) => ({ key, column, isPlain: !['boolean', 'custom'].includes(column.dataType) }))
  const names = [
    'id',
    ...columns.map(({ column }) => `"${column.keyAsName ? toSnakeCase(column.name) : column.name}"`),
  ]

  return perStore(({ $client }) => {
    const inserting = $client.prepare(
      `insert into ${name} (${names.join()}) values (${names.map(() => '?').join()})`,
    )
    const selecting = $client
      .prepare<[number, number], unknown[]>(
        `select ${names.join()} from ${name} where id between ? and ? order by id`,
      )
      .raw()
    const removing = $client.prepare(`delete from ${name} where id between ? and ?`)
    const rows: Bulk<Table> = {
      insert(owner, position, row) {
        const values: unknown[] = [rowId(owner, position)]
        for (const { key, column, isPlain } of columns) {
          const value = (row as Record<string, unknown>)[key]
          values.push(isPlain || value === null ? value : column.mapToDriverValue(value))
        }
        inserting.run(...values)
      },
      select: (owner) =>
        selecting.all(...idRange(owner)).map((values) => {
          const row: Record<string, unknown> = { id: values[0] }
          columns.forEach(({ key, column, isPlain }, index) => {
            const value = values[index + 1]
            row[key] = isPlain || value === null ? value : column.mapFromDriverValue(value)
          })
          return row as Table['$inferSelect']
        }),
      remove: (owner) => void removing.run(...idRange(owner)),
      replace(owner, newRows) {
        rows.remove(owner)
        newRows.forEach((row, position) => rows.insert(owner, position, row))
      },
    }
    return rows
  })
}
