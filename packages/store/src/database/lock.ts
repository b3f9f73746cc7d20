/** The indexer's lock: only the process that holds it may write to the index. */
import { rmSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import Database from 'better-sqlite3'
import { isDamage } from './damage.ts'
import { lockPath } from './data-dir.ts'

export type Lock = { release(): void }

const ASK_EVERY_MS = 50
/** A request lapses by itself, since the process that made it may be killed. */
const REQUEST_LASTS_MS = 3000

const requestPath = (dataDir: string): string => join(dataDir, 'indexer.wanted')

/** The lock is SQLite's lock on an empty database, which the operating system drops when its holder dies. */
function takeLock(dataDir: string): Lock | null {
  const database = new Database(lockPath(dataDir), { timeout: 0 })
  try {
    database.pragma('journal_mode = MEMORY')
    database.exec('begin immediate')
    return { release: () => void database.close() }
  } catch (error) {
    database.close()
    if (error instanceof Database.SqliteError && error.code.startsWith('SQLITE_BUSY')) return null
    if (!isDamage(error)) throw error
    truncateSync(lockPath(dataDir))
    return takeLock(dataDir)
  }
}

/** Whether a process waits in `askForLock`. A holder that would never finish has to let go. */
export function isLockWanted(dataDir: string): boolean {
  const askedAtMs = statSync(requestPath(dataDir), { throwIfNoEntry: false })?.mtimeMs
  return askedAtMs !== undefined && Math.abs(Date.now() - askedAtMs) < REQUEST_LASTS_MS
}

/** Null if another process has the lock, or has asked for it. */
export function tryLock(dataDir: string): Lock | null {
  return isLockWanted(dataDir) ? null : takeLock(dataDir)
}

/** Goes before every other process that waits. Null if the holder has not let go in time. */
export async function askForLock(dataDir: string, patienceMs: number): Promise<Lock | null> {
  const endMs = performance.now() + patienceMs
  let lock = takeLock(dataDir)
  while (lock === null && performance.now() < endMs) {
    writeFileSync(requestPath(dataDir), '')
    await sleep(ASK_EVERY_MS)
    lock = takeLock(dataDir)
  }
  rmSync(requestPath(dataDir), { force: true })
  return lock
}
