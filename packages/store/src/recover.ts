/** Replacing a damaged index by all that can be saved of it. Only for the holder of the indexer's lock. */
import { copyFileSync, existsSync, renameSync, statSync } from 'node:fs'
import { type Backup, listBackups } from './backups.ts'
import { removeDatabase, type Store, withConnection } from './connection.ts'
import { findCorruption, isDamage } from './damage.ts'
import { indexPath, type StoreLocation } from './data-dir.ts'
import { countApplied, migrate } from './migrations.ts'
import { fillFromBackup } from './restore.ts'
import { salvage, tidySalvage } from './salvage.ts'
import { swapIndex, writeNote } from './set-aside.ts'

/** Once this file exists the recovery is decided, and any later holder of the lock can finish it. */
const recoveredPath = (dataDir: string): string => `${indexPath(dataDir)}.recovered`

function unlessDamaged<Result>(attempt: () => Result): Result | null {
  try {
    return attempt()
  } catch (error) {
    if (!isDamage(error)) throw error
    return null
  }
}

function copyDamaged(fresh: Store, { dataDir, migrationsFolder }: StoreLocation): boolean {
  return withConnection(indexPath(dataDir), 'read', (damaged) => {
    // Otherwise SQLite refuses to read any of a file that has lost its end. The connection stays read-only.
    damaged.$client.unsafeMode(true).pragma('writable_schema = ON')
    const appliedCount = unlessDamaged(() => countApplied(damaged, migrationsFolder))
    // Without its list of migrations, it is taken to have this version's schema, and to be incomplete.
    migrate(fresh, migrationsFolder, appliedCount ?? undefined)
    fresh.$client.pragma('foreign_keys = OFF')
    if (appliedCount === 0) return false
    const isCopied = salvage(damaged, fresh)
    return isCopied && appliedCount !== null
  })
}

function copyBackup(fresh: Store, { path }: Backup, { dataDir, migrationsFolder }: StoreLocation): boolean {
  const copyPath = `${indexPath(dataDir)}.restoring`
  try {
    removeDatabase(copyPath)
    copyFileSync(path, copyPath)
    return withConnection(copyPath, 'write', (copy) => {
      if (findCorruption(copy) !== null) return false
      migrate(copy, migrationsFolder)
      return fillFromBackup(copy, fresh)
    })
  } finally {
    removeDatabase(copyPath)
  }
}

/** Returns the note for the user. */
function rebuild(fresh: Store, location: StoreLocation): string {
  const isWhole = unlessDamaged(() => copyDamaged(fresh, location))
  migrate(fresh, location.migrationsFolder)
  fresh.$client.pragma('foreign_keys = OFF')
  const backup = isWhole
    ? undefined
    : listBackups(location.dataDir).find((each) => unlessDamaged(() => copyBackup(fresh, each, location)))
  tidySalvage(fresh)
  if (isWhole) return 'All of its history could still be read, and is in the new index.'
  if (!backup)
    return 'The new index has what could still be read, and every transcript that still exists. There was no backup to use, so history whose transcripts are deleted may be missing.'
  // Swedish dates are ISO dates, in local time.
  const day = new Date(backup.atMs).toLocaleDateString('sv')
  return `The new index has what could still be read, the backup of ${day}, and every transcript that still exists. Only what was both written and deleted since that day may be missing.`
}

export function finishRecovery(dataDir: string): void {
  if (existsSync(recoveredPath(dataDir))) swapIndex(dataDir, recoveredPath(dataDir))
}

export function recover(location: StoreLocation): void {
  const { dataDir } = location
  const draft = `${indexPath(dataDir)}.recovering`
  try {
    removeDatabase(draft)
    const cause = statSync(indexPath(dataDir)).size === 0 ? 'It had been emptied or deleted. ' : ''
    writeNote(dataDir, draft, cause + withConnection(draft, 'write', (fresh) => rebuild(fresh, location)))
    renameSync(draft, recoveredPath(dataDir))
  } finally {
    removeDatabase(draft)
  }
  finishRecovery(dataDir)
}
