/** Connections to the index and to copies of it. */
import { closeSync, existsSync, openSync, rmSync } from 'node:fs'
import Database from 'better-sqlite3'
import { type BetterSQLite3Database, drizzle } from 'drizzle-orm/better-sqlite3'

export type Store = BetterSQLite3Database & { $client: Database.Database }

/** The files that make up one database. */
export const FILE_ENDINGS = ['', '-wal', '-shm', '-journal']

export function connect(path: string, access: 'read' | 'write'): Store {
  // SQLite gives its log files the same mode.
  if (access === 'write' && !existsSync(path)) closeSync(openSync(path, 'a', 0o600))
  const database = new Database(path, { readonly: access === 'read' })
  // SQLite's own `localtime` does not always agree with JavaScript's.
  database.function('local_midnight', (atMs, hour) =>
    atMs === null ? null : new Date(Number(atMs)).setHours(Number(hour), 0, 0, 0),
  )
  return drizzle(database, { casing: 'snake_case' })
}

export function closeStore(store: Store): void {
  store.$client.close()
}

export function withConnection<Result>(
  path: string,
  access: 'read' | 'write',
  work: (store: Store) => Result,
): Result {
  const store = connect(path, access)
  try {
    return work(store)
  } finally {
    closeStore(store)
  }
}

/** A transaction also gives a series of reads one consistent view while the indexer writes. */
export function inTransaction<Result>(store: Store, work: () => Result): Result {
  return store.$client.transaction(work)()
}

/** The first value of each row. */
export function selectColumn<Value = string>(store: Store, query: string, ...values: unknown[]): Value[] {
  const statement = store.$client.prepare<unknown[], Value>(query).pluck()
  return statement.all(...values)
}

export function removeDatabase(path: string): void {
  for (const ending of FILE_ENDINGS.toReversed()) rmSync(path + ending, { force: true })
}
