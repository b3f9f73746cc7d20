/** Whole copies of the index: one for each of its latest schemas, and this schema's renewed every week. */
import { closeSync, fsyncSync, mkdirSync, openSync, renameSync, statfsSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { removeDatabase, type Store } from './connection.ts'
import { indexPath, lockPath, namesIn } from './data-dir.ts'

const KEPT_COUNT = 3
/** Well within the 30 days for which Claude Code keeps what has been written since. */
const RENEW_AFTER_MS = 7 * 24 * 3_600_000

export type Backup = { path: string; atMs: number; bytes: number }

const folderOf = (dataDir: string): string => join(dataDir, 'backups')
const unfinishedPath = (dataDir: string): string => join(folderOf(dataDir), 'unfinished.db')

/** The newest first. */
export function listBackups(dataDir: string): Backup[] {
  return namesIn(folderOf(dataDir), /^schema-\d+\.db$/)
    .flatMap((name) => {
      const path = join(folderOf(dataDir), name)
      const stats = statSync(path, { throwIfNoEntry: false })
      return stats ? [{ path, atMs: stats.mtimeMs, bytes: stats.size }] : []
    })
    .sort((a, b) => b.atMs - a.atMs)
}

export function removeUnfinishedBackup(dataDir: string): void {
  removeDatabase(unfinishedPath(dataDir))
}

/** Named by its schema, so that a migration which fails again and again pushes no older backup out. */
export function backUp({ $client }: Store, dataDir: string, migrationCount: number): void {
  const [draft, path] = [unfinishedPath(dataDir), join(folderOf(dataDir), `schema-${migrationCount}.db`)]
  mkdirSync(folderOf(dataDir), { recursive: true, mode: 0o700 })
  removeDatabase(draft)
  try {
    closeSync(openSync(draft, 'w', 0o600))
    $client.prepare('vacuum into ?').run(draft)
    const descriptor = openSync(draft, 'r+')
    fsyncSync(descriptor)
    closeSync(descriptor)
    renameSync(draft, path)
  } finally {
    removeDatabase(draft)
  }
  const others = listBackups(dataDir).filter((backup) => backup.path !== path)
  for (const old of others.slice(KEPT_COUNT - 1)) removeDatabase(old.path)
}

/** Not while it would leave the index itself short of room. */
export function isBackupDue(dataDir: string): boolean {
  // The lock's file is never written to, so it is as old as the folder.
  const sinceMs = listBackups(dataDir)[0]?.atMs ?? statSync(lockPath(dataDir)).mtimeMs
  if (Date.now() - sinceMs < RENEW_AFTER_MS) return false
  const { bavail, bsize } = statfsSync(dataDir)
  return bavail * bsize > 2 * statSync(indexPath(dataDir)).size
}
