/** Opening the index for writing, and all that has to happen first: recovery, migration, merging, purging and masking. */
import { existsSync, renameSync, statSync, writeFileSync } from 'node:fs'
import {
  closeStore,
  connect,
  findCorruption,
  indexPath,
  isCheckDue,
  isDamage,
  isSuspect,
  latestSchema,
  MASKING_VERSION,
  markChecked,
  migrate,
  readHeader,
  readSchema,
  removeDatabase,
  type Store,
  type StoreLocation,
  withConnection,
  writeHeader,
} from '../database/index.ts'
import { sessions } from '../schema/sources.ts'
import {
  backUp,
  isBackupDamaged,
  isInStep,
  markOutOfStep,
  renewBackup,
  trackChanges,
} from './running-backup.ts'
import { copyBeforeMigration, listBackups } from './backups.ts'
import { purgeIndex, purgeCopies } from './forget.ts'
import { maskAgain } from './mask-again.ts'
import { mergeBackups } from './merge-backups.ts'
import { finishRecovery, recover } from './recover.ts'
import { restoreHolders } from './salvage.ts'

/** Even if this is cut short it leaves no empty file, so an empty index is always a damaged one. */
function createIndex(path: string): void {
  const draft = `${path}.new`
  removeDatabase(draft)
  withConnection(draft, 'write', (store) => {
    writeHeader(store, { maskingVersion: MASKING_VERSION })
    store.$client.pragma('journal_mode = WAL')
  })
  // A log that a deleted index left would be applied to the new one.
  removeDatabase(path)
  renameSync(draft, path)
}

/** A missing index that has a backup is recovered as an emptied one is, so that the user is told. */
function ensureIndex(dataDir: string): void {
  const path = indexPath(dataDir)
  if (existsSync(path)) return
  if (listBackups(dataDir).length === 0) createIndex(path)
  else writeFileSync(path, '', { mode: 0o600 })
}

/** Connects read-only, since even closing a writer would change an index that has to be refused. */
function isSound(location: StoreLocation, needsCheck: boolean): boolean {
  const { dataDir, migrationsFolder } = location
  // SQLite takes an emptied file for a new one.
  if (statSync(indexPath(dataDir)).size === 0) return false
  try {
    return withConnection(indexPath(dataDir), 'read', (store) => {
      const isBehind = readSchema(store, migrationsFolder) < latestSchema(migrationsFolder)
      // A damaged index must not be what a new backup is made of.
      return (!needsCheck && !isBehind && isInStep(store, location)) || findCorruption(store) === null
    })
  } catch (error) {
    // A journal that a killed process left can only be rolled back by a writer.
    if ((error as NodeJS.ErrnoException).code === 'SQLITE_READONLY_ROLLBACK') return true
    if (isDamage(error)) return false
    throw error
  }
}

function prepareForWriting(store: Store, location: StoreLocation, needsCheck: boolean): void {
  const { dataDir, migrationsFolder } = location
  store.$client.pragma('journal_mode = WAL')
  const schema = readSchema(store, migrationsFolder)
  if (schema < latestSchema(migrationsFolder)) {
    if (schema > 0) copyBeforeMigration(store, dataDir, schema)
    migrate(store, migrationsFolder)
  }
  if (needsCheck) {
    if (isBackupDamaged(location)) markOutOfStep(store)
    // The check cannot tell a garbled finding, which is what a query may have met.
    if (isSuspect(dataDir)) store.update(sessions).set({ secondPassStamp: null }).run()
    markChecked(dataDir)
  }
  // A power cut can lose the latest transactions, but with their checkpoints, so those lines are read again.
  store.$client.pragma('synchronous = NORMAL')
  restoreHolders(store)
  if (!isInStep(store, location)) {
    markOutOfStep(store)
    mergeBackups(store, location)
  }
  // A later release may have written the index, but what this one adds has been through its own rules only.
  if (readHeader(store).maskingVersion > MASKING_VERSION)
    writeHeader(store, { maskingVersion: MASKING_VERSION })
  trackChanges(store)
  purgeIndex(store)
  purgeCopies(store, location)
}

/** Only for the holder of the indexer's lock. */
export function openForWriting(location: StoreLocation): Store {
  const { dataDir } = location
  finishRecovery(dataDir)
  ensureIndex(dataDir)
  const needsCheck = isCheckDue(dataDir)
  if (!isSound(location, needsCheck)) recover(location)
  const store = connect(indexPath(dataDir), 'write')
  try {
    // Each savepoint would otherwise copy pages to a file in the system's temporary folder.
    store.$client.pragma('temp_store = MEMORY')
    prepareForWriting(store, location, needsCheck)
    return store
  } catch (error) {
    closeStore(store)
    throw error
  }
}

/** Returns the error, or null. Damage is thrown: indexing can go on without a backup, but not on a damaged index. */
function catchBackupFailure(backingUp: () => void): unknown {
  try {
    backingUp()
    return null
  } catch (error) {
    if (isDamage(error)) throw error
    return error
  }
}

type Writer = {
  store: Store
  /** Brings the backup up to date. Returns what kept it from that, or null. */
  backUp: () => unknown
}

/** Opens the index for writing, masks what older rules left, and sees to it that there is a backup. */
export async function openForIndexing(location: StoreLocation): Promise<Writer> {
  const store = openForWriting(location)
  try {
    await maskAgain(store, location)
    const needsNewBackup = !location.isTemporary && !isInStep(store, location)
    const failure = needsNewBackup ? catchBackupFailure(() => renewBackup(store, location)) : null
    const update = (): void => {
      // Reading may have shown that a stored session is of a forgotten project.
      purgeCopies(store, location)
      if (failure === null) backUp(store, location)
    }
    return { store, backUp: () => catchBackupFailure(update) ?? failure }
  } catch (error) {
    closeStore(store)
    throw error
  }
}
