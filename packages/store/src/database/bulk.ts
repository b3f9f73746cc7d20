/** Reading and writing a bulk table by owner, with the driver's own statements: Drizzle's cost per row is too high here. */
import { getTableColumns, getTableName } from 'drizzle-orm'
import { toSnakeCase } from 'drizzle-orm/casing'
import type { SQLiteTable } from 'drizzle-orm/sqlite-core'
import type { Store } from './connection.ts'
import { idRange, rowId } from './row-ids.ts'

type NewRow<Table extends SQLiteTable> = Omit<Table['$inferInsert'], 'id'>

export type Bulk<Table extends SQLiteTable> = {
  insert(owner: number, position: number, row: NewRow<Table>): void
  select(owner: number): Table['$inferSelect'][]
  remove(owner: number): void
  /** Writes only the rows that differ from those stored. */
  replace(owner: number, rows: NewRow<Table>[]): void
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
  const names = columns.map(({ column }) => `"${column.keyAsName ? toSnakeCase(column.name) : column.name}"`)
  const insert = `insert into ${name} (id, ${names.join()}) values (?${', ?'.repeat(names.length)})`
  const [stored, given] = [`(${names.join()})`, `(${names.map((each) => `excluded.${each}`).join()})`]

  function valuesOf(owner: number, position: number, row: Record<string, unknown>): unknown[] {
    const values: unknown[] = [rowId(owner, position)]
    for (const { key, column, isPlain } of columns) {
      const value = row[key] ?? null
      values.push(isPlain || value === null ? value : column.mapToDriverValue(value))
    }
    return values
  }

  return perStore(({ $client }) => {
    const inserting = $client.prepare(insert)
    const replacing = $client.prepare(
      `${insert} on conflict (id) do update set ${stored} = ${given} where ${stored} is not ${given}`,
    )
    const selecting = $client
      .prepare<[number, number], unknown[]>(
        `select id, ${names.join()} from ${name} where id between ? and ? order by id`,
      )
      .raw()
    const removing = $client.prepare(`delete from ${name} where id between ? and ?`)
    return {
      insert: (owner, position, row) => void inserting.run(...valuesOf(owner, position, row)),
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
      replace(owner, rows) {
        rows.forEach((row, position) => replacing.run(...valuesOf(owner, position, row)))
        removing.run(rowId(owner, rows.length), idRange(owner)[1])
      },
    }
  })
}
