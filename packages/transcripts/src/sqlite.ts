/** Opening a database that belongs to another program, without leaving a file in its folder. */
import { existsSync, statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { pathToFileURL } from 'node:url'
import type Database from 'better-sqlite3'
import { withBytes } from './jsonl/bytes.ts'

// The driver takes URIs, and so `immutable`, only if this is set before the process opens its first database.
process.env.SQLITE_USE_URI = '1'

const MAGIC = 'SQLite format 3\0'
const WRITE_VERSION_OFFSET = 18
const WAL_VERSION = 2
const BUSY_TIMEOUT_MS = 100

export function isSqlite(path: string): boolean {
  return withBytes(path, (bytes) => bytes.read(0, MAGIC.length).toString() === MAGIC)
}

export function listTables(database: Database.Database): Set<unknown> {
  return new Set(database.prepare("select name from sqlite_master where type = 'table'").pluck().all())
}

function readFrom<Result>(location: string, use: (database: Database.Database) => Result): Result {
  // Loaded only now, since the installed hook has the readers but no driver.
  const Driver = createRequire(import.meta.url)('better-sqlite3') as typeof Database
  const database = new Driver(location, { readonly: true, fileMustExist: true, timeout: BUSY_TIMEOUT_MS })
  try {
    return database.transaction(use)(database)
  } finally {
    database.close()
  }
}

/** Even a read-only connection creates the `-wal` and `-shm` files if they are missing, and cannot remove them. */
export function withDatabase<Result>(path: string, use: (database: Database.Database) => Result): Result {
  const usesWal = withBytes(path, (bytes) => bytes.read(WRITE_VERSION_OFFSET, 1)[0] === WAL_VERSION)
  const log = statSync(`${path}-wal`, { throwIfNoEntry: false })
  if (!usesWal || (log && existsSync(`${path}-shm`))) return readFrom(path, use)
  // Replaying the log would mean writing beside the database, or copying it with the credentials that it holds.
  if (log?.size)
    throw new Error(
      'its latest changes are in a -wal file that has no -shm file. Open it once with its agent or sqlite3 to merge them',
    )
  // No client has it open, and the main file holds everything.
  return readFrom(`${pathToFileURL(path).href}?immutable=1`, use)
}
