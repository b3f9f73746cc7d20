/** Opening the index for writing, and all that has to happen first: recovery, backup, migration, an unfinished purge. */
import { existsSync, renameSync, statSync, writeFileSync } from 'node:fs'
import { backUp, isBackupDue, listBackups } from './backups.ts'
import { connect, removeDatabase, type Store, withConnection } from './connection.ts'
import { clearSuspicion, findCorruption, isDamage, isOutOfRoom, isSuspect } from './damage.ts'
import { indexPath, type StoreLocation } from './data-dir.ts'
import { applyList } from './forget.ts'
import { countApplied, countKnown, migrate } from './migrations.ts'
import { closeStore } from './open.ts'
import { finishRecovery, recover } from './recover.ts'

/** Never empty, even if it is cut short, so that an empty index is a damaged one. */
function create(path: string): void {
  const draft = `${path}.new`
  removeDatabase(draft)
  withConnection(draft, 'write', ({ $client }) => $client.pragma('journal_mode = WAL'))
  // A log that a deleted index left would be applied to the new one.
  removeDatabase(path)
  renameSync(draft, path)
}

/** A missing index that has a backup is recovered as an emptied one is, or a new one would replace that backup. */
function ensureIndex(dataDir: string): void {
  const path = indexPath(dataDir)
  if (existsSync(path)) return
  if (listBackups(dataDir).length === 0) create(path)
  else writeFileSync(path, '', { mode: 0o600 })
}

/** Read-only, since even closing a writer would change an index that has to be refused. */
function isSound({ dataDir, migrationsFolder }: StoreLocation): boolean {
  // SQLite takes an emptied file for a new one.
  if (statSync(indexPath(dataDir)).size === 0) return false
  try {
    return withConnection(indexPath(dataDir), 'read', (store) => {
      const isBehind = countApplied(store, migrationsFolder) < countKnown(migrationsFolder)
      // A damaged index must not take the place of a sound backup.
      const needsCheck = isSuspect(dataDir) || isBehind || isBackupDue(dataDir)
      return !needsCheck || findCorruption(store) === null
    })
  } catch (error) {
    // A journal that a killed process left can only be rolled back by a writer.
    if ((error as NodeJS.ErrnoException).code === 'SQLITE_READONLY_ROLLBACK') return true
    if (isDamage(error)) return false
    throw error
  }
}

/** Unlike the one before a migration, the weekly backup can wait for room. */
function tryBackUp(store: Store, dataDir: string, migrationCount: number): void {
  try {
    backUp(store, dataDir, migrationCount)
  } catch (error) {
    if (!isOutOfRoom(error)) throw error
  }
}

function prepareForWriting(store: Store, { dataDir, migrationsFolder }: StoreLocation): void {
  store.$client.pragma('journal_mode = WAL')
  const appliedCount = countApplied(store, migrationsFolder)
  const knownCount = countKnown(migrationsFolder)
  if (appliedCount < knownCount) {
    if (appliedCount > 0) backUp(store, dataDir, appliedCount)
    migrate(store, migrationsFolder)
  }
  applyList(store)
  if (appliedCount === knownCount && isBackupDue(dataDir)) tryBackUp(store, dataDir, knownCount)
  // A power cut can lose the latest transactions, but with their checkpoints, so those lines are read again.
  store.$client.pragma('synchronous = NORMAL')
  // Each savepoint would otherwise copy pages to a file in the system's temporary folder.
  store.$client.pragma('temp_store = MEMORY')
}

/** Only for the holder of the indexer's lock. */
export function openForWriting(location: StoreLocation): Store {
  finishRecovery(location.dataDir)
  ensureIndex(location.dataDir)
  if (!isSound(location)) recover(location)
  clearSuspicion(location.dataDir)
  const store = connect(indexPath(location.dataDir), 'write')
  try {
    prepareForWriting(store, location)
    return store
  } catch (error) {
    closeStore(store)
    throw error
  }
}
