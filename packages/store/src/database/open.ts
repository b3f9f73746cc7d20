/** Opening the index for reading, which any process may do at any time. */
import { statSync } from 'node:fs'
import { closeStore, connect, type Store } from './connection.ts'
import { noteFailure } from './damage.ts'
import { indexPath, type StoreLocation } from './data-dir.ts'
import { MASKING_VERSION, readHeader } from './header.ts'
import { latestSchema, readSchema } from './migrations.ts'

const inodeOf = (dataDir: string): bigint | undefined =>
  statSync(indexPath(dataDir), { throwIfNoEntry: false, bigint: true })?.ino

const openedInodes = new WeakMap<Store, bigint>()

/** Null until the indexer has created, migrated, recovered or masked the index. */
export function openForReading({ dataDir, migrationsFolder }: StoreLocation): Store | null {
  const inode = inodeOf(dataDir)
  if (inode === undefined) return null
  const store = connect(indexPath(dataDir), 'read')
  try {
    const isMigrated = readSchema(store, migrationsFolder) === latestSchema(migrationsFolder)
    if (isMigrated && readHeader(store).maskingVersion >= MASKING_VERSION) {
      openedInodes.set(store, inode)
      return store
    }
  } catch (error) {
    closeStore(store)
    if (!noteFailure(dataDir, error)) throw error
  }
  closeStore(store)
  return null
}

/** For a reader that stays open: a recovery puts a new file in the index's place. */
export function reopenIfReplaced(store: Store, location: StoreLocation): Store {
  const reopened = inodeOf(location.dataDir) === openedInodes.get(store) ? null : openForReading(location)
  if (reopened) closeStore(store)
  return reopened ?? store
}

/** Changes whenever another connection has written to the index. */
export function dataVersion(store: Store): number {
  return Number(store.$client.pragma('data_version', { simple: true }))
}
