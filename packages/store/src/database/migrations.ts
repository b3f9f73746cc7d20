/** Which schema an index has, and bringing it to this version's. A schema's number is its count of migrations. */
import { readMigrationFiles } from 'drizzle-orm/migrator'
import { inTransaction, selectColumn, type Store } from './connection.ts'
import { damageError } from './damage.ts'
import { isOwnTable } from './tables.ts'

export function latestSchema(migrationsFolder: string): number {
  return readMigrationFiles({ migrationsFolder }).length
}

/** A database that this version must leave as it is. */
export class UnknownIndex extends Error {}

/** Throws for another program's database, for a migration that this version does not know, and for a damaged list. */
export function readSchema(store: Store, migrationsFolder: string): number {
  const { $client } = store
  const tables = selectColumn(store, "select name from sqlite_master where type = 'table'")
  if (tables.length === 0) return 0
  const isIntact = (): boolean => $client.pragma('quick_check(1)', { simple: true }) === 'ok'
  if (!tables.includes('__drizzle_migrations')) {
    if (tables.every(isOwnTable) && !isIntact()) throw damageError('part of the schema is lost')
    throw new UnknownIndex(`${$client.name} is not a Tidemark index. Choose another folder with --data-dir.`)
  }
  const applied = $client
    .prepare<[], { hash: unknown; atMs: unknown }>(
      'select hash, created_at as atMs from __drizzle_migrations order by rowid',
    )
    .all()
  if (applied.length === 0 && tables.length > 1) throw damageError('the list of migrations is lost')
  const known = readMigrationFiles({ migrationsFolder })
  // Either will do: a hash differs with a checkout's line ends, and a time may be garbled.
  const unknown = applied.filter(
    ({ hash, atMs }, index) => atMs !== known[index]?.folderMillis && hash !== known[index]?.hash,
  )
  if (unknown.length === 0) return applied.length
  if (unknown.some(({ atMs }) => Number(atMs) > (known.at(-1)?.folderMillis ?? 0)))
    throw new UnknownIndex(
      `${$client.name} was made by a newer version of Tidemark, and is left as it is. Update Tidemark to open it.`,
    )
  if (!isIntact()) throw damageError('the list of migrations is garbled')
  throw new UnknownIndex(
    `${$client.name} was made by an unreleased build of Tidemark, and is left as it is. Move it away, or choose another --data-dir.`,
  )
}

/** All or nothing. Drizzle's own migrator would report a full disk as a failed rollback. */
export function migrate(store: Store, migrationsFolder: string, untilSchema?: number): void {
  const { $client } = store
  const due = readMigrationFiles({ migrationsFolder }).slice(readSchema(store, migrationsFolder), untilSchema)
  // A migration that rebuilds a table asks for this too, but SQLite ignores that inside a transaction.
  $client.pragma('foreign_keys = OFF')
  inTransaction(store, () => {
    $client.exec('create table if not exists __drizzle_migrations (hash text not null, created_at numeric)')
    for (const { sql, hash, folderMillis } of due) {
      $client.exec(sql.join('\n'))
      $client
        .prepare('insert into __drizzle_migrations (hash, created_at) values (?, ?)')
        .run(hash, folderMillis)
    }
  })
  $client.pragma('foreign_keys = ON')
}
