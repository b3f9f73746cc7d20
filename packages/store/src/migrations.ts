/** Which schema an index has, and bringing it to this version's. */
import Database from 'better-sqlite3'
import { readMigrationFiles } from 'drizzle-orm/migrator'
import type { Store } from './connection.ts'

export function countKnown(migrationsFolder: string): number {
  return readMigrationFiles({ migrationsFolder }).length
}

/** An index whose schema or list of migrations is wiped reads like someone else's database. */
function refusalOrDamage({ $client }: Store, refusal: string): Error {
  const verdict = String($client.pragma('quick_check(1)', { simple: true }))
  return verdict === 'ok' ? new Error(refusal) : new Database.SqliteError(verdict, 'SQLITE_CORRUPT')
}

/** Throws for an index that has had a migration which this version does not know. */
export function countApplied(store: Store, migrationsFolder: string): number {
  const { $client } = store
  const tables = $client.prepare("select name from sqlite_master where type = 'table'").pluck().all()
  if (tables.length === 0) return 0
  if (!tables.includes('__drizzle_migrations'))
    throw refusalOrDamage(
      store,
      `${$client.name} is not a Tidemark index. Choose another folder with --data-dir.`,
    )
  const appliedMs = $client.prepare('select created_at from __drizzle_migrations order by 1').pluck().all()
  const known = readMigrationFiles({ migrationsFolder })
  const strangerAt = appliedMs.findIndex((atMs, index) => atMs !== known[index]?.folderMillis)
  if (strangerAt === -1) return appliedMs.length
  if (Number(appliedMs[strangerAt]) > (known.at(-1)?.folderMillis ?? 0))
    throw new Error(
      `${$client.name} was made by a newer version of Tidemark, and is left as it is. Update Tidemark to open it.`,
    )
  throw refusalOrDamage(
    store,
    `${$client.name} was made by an unreleased build of Tidemark, and is left as it is. Move it away, or choose another --data-dir.`,
  )
}

/** All or nothing. Drizzle's own migrator would report a full disk as a failed rollback. */
export function migrate(store: Store, migrationsFolder: string, untilCount?: number): void {
  const { $client } = store
  const due = readMigrationFiles({ migrationsFolder }).slice(
    countApplied(store, migrationsFolder),
    untilCount,
  )
  // A migration that rebuilds a table asks for this too, but SQLite ignores that inside a transaction.
  $client.pragma('foreign_keys = OFF')
  $client.transaction(() => {
    $client.exec('create table if not exists __drizzle_migrations (hash text not null, created_at numeric)')
    for (const { sql, hash, folderMillis } of due) {
      $client.exec(sql.join('\n'))
      $client
        .prepare('insert into __drizzle_migrations (hash, created_at) values (?, ?)')
        .run(hash, folderMillis)
    }
  })()
  $client.pragma('foreign_keys = ON')
}
