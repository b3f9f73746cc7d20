/** Noticing that the index is damaged. Any process may report it, and the lock's holder acts on the report. */
import { existsSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import Database from 'better-sqlite3'
import type { Store } from './connection.ts'
import { indexPath, lockPath } from './data-dir.ts'
import { listTables, validJsonCondition } from './tables.ts'

/** Well within the 30 days for which Claude Code keeps the transcripts that damage may have cost. */
const CHECK_EVERY_MS = 7 * 24 * 3_600_000

const markPath = (dataDir: string): string => `${indexPath(dataDir)}.suspect`

function codeOf(error: unknown): string {
  if (!(error instanceof Error)) return ''
  return (error as NodeJS.ErrnoException).code ?? codeOf(error.cause)
}

/** The search index's damaged header, and garbled JSON in a query, are reported as ordinary errors. */
export const isDamage = (error: unknown): boolean =>
  /^SQLITE_(?:CORRUPT|NOTADB|IOERR_SHORT_READ)/.test(codeOf(error)) ||
  (error instanceof Database.SqliteError && /invalid fts5 file format|malformed JSON/.test(error.message))
export const isOutOfRoom = (error: unknown): boolean =>
  /^(?:SQLITE_FULL|SQLITE_IOERR_(?:WRITE|SHM(?:SIZE|OPEN)|FSYNC|TRUNCATE)|ENOSPC|EDQUOT|EFBIG)/.test(
    codeOf(error),
  )

export const isSuspect = (dataDir: string): boolean => existsSync(markPath(dataDir))
export const markSuspect = (dataDir: string): void => writeFileSync(markPath(dataDir), '')

/** The lock's file is never written to, so its time can be that of the latest check for damage. */
export function isCheckDue(dataDir: string): boolean {
  return isSuspect(dataDir) || Math.abs(Date.now() - statSync(lockPath(dataDir)).mtimeMs) > CHECK_EVERY_MS
}

export function markChecked(dataDir: string): void {
  utimesSync(lockPath(dataDir), new Date(), new Date())
  rmSync(markPath(dataDir), { force: true })
}

/** Marks the index as suspect if the error is due to damage, and returns whether it was. */
export function noteFailure(dataDir: string, error: unknown): boolean {
  if (isDamage(error)) markSuspect(dataDir)
  return isDamage(error)
}

export const damageError = (what: string): Error => new Database.SqliteError(what, 'SQLITE_CORRUPT')

/** Reports a stored value that does not parse as damage. SQLite hands a value over however garbled it is. */
export function readStored<Value>(parse: () => Value): Value {
  try {
    return parse()
  } catch (error) {
    throw error instanceof SyntaxError ? damageError('a stored value is garbled') : error
  }
}

export function unlessDamaged<Result>(attempt: () => Result): Result | null {
  try {
    return attempt()
  } catch (error) {
    if (!isDamage(error)) throw error
    return null
  }
}

/**
 * What is wrong, or null. It reads the whole index. The connection must be new: SQLite checks the search index against
 * what it remembers of it, which another writer may have outdated.
 */
export function findCorruption(store: Store): string | null {
  const verdict = String(store.$client.pragma('integrity_check(1)', { simple: true }))
  if (verdict !== 'ok') return verdict
  const garbled = listTables(store).find((table) =>
    store.$client.prepare(`select 1 from ${table} where not (${validJsonCondition(store, table)})`).get(),
  )
  return garbled ? `a value in ${garbled} is garbled` : null
}

export function isStorageFailure(error: unknown): boolean {
  return error instanceof Database.SqliteError && !error.code.startsWith('SQLITE_CONSTRAINT')
}

/** A message for the user, since SQLite's own words name neither the folder nor a remedy. */
export function explainFailure(dataDir: string, error: unknown): string {
  const code = codeOf(error)
  const message = error instanceof Error ? error.message : String(error)
  if (isOutOfRoom(error))
    return `Could not write to ${dataDir}: the disk is full, over a limit or failing. Free some space and try again.`
  if (/^SQLITE_(?:READONLY|CANTOPEN|PERM)/.test(code))
    return `Could not open the index in ${dataDir} (${message}). Check who owns the files there, or choose another --data-dir.`
  if (/^E(?:NOTDIR|EXIST|ISDIR)$/.test(code) && message.includes(dataDir))
    return `Something in ${dataDir} has a name that Tidemark needs (${message}). Move it away, or choose another --data-dir.`
  if (isDamage(error))
    return `${indexPath(dataDir)} is damaged. Tidemark will set it aside and recover what it can.`
  return code.startsWith('SQLITE_') ? `${indexPath(dataDir)}: ${message}.` : message
}
