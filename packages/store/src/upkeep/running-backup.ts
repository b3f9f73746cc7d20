/**
 * The running backup is an index of the same schema with nothing derived in it. Each update copies only the rows that
 * have changed, and gives both files a new random stamp: with the same stamp, they are "in step". Only the holder of
 * the indexer's lock may update it.
 */
import { randomUUID } from 'node:crypto'
import { existsSync, statfsSync, statSync } from 'node:fs'
import {
  historyColumns,
  historyTables,
  isOutOfRoom,
  latestSchema,
  migrate,
  readHeader,
  type Store,
  type StoreLocation,
  unlessDamaged,
  withConnection,
  writeHeader,
} from '../database/index.ts'
import { backupStamps, changedRows } from '../schema/backup.ts'
import { backupPath, draftPath, replaceWithDraft, retireBackups, withDraft } from './backups.ts'
import { isWhole } from './copies.ts'

/** The next process to open the index for writing merges the two, and makes a new backup. */
export class OutOfStep extends Error {
  override message = 'it no longer matches the index'
}

const pathOf = ({ dataDir, migrationsFolder }: StoreLocation): string =>
  backupPath(dataDir, latestSchema(migrationsFolder))

const readStamp = (store: Store): string | undefined => store.select().from(backupStamps).get()?.stamp

/** From now on, this connection lists each row of history that it changes, in the same transaction. */
export function trackChanges(store: Store): void {
  for (const table of historyTables(store)) {
    for (const event of ['insert', 'update', 'delete']) {
      // A session's stamps are no history.
      const columns = table === 'sessions' && event === 'update' ? 'of session_id' : ''
      const rowId = event === 'delete' ? 'old.rowid' : 'new.rowid'
      store.$client.exec(`
        create temp trigger track_${event}_${table} after ${event} ${columns} on main.${table} begin
          insert into changed_rows values ('${table}', ${rowId}) on conflict do nothing;
        end`)
    }
  }
}

/** Whether the backup was last written from this very index, and so holds nothing that the index lacks. */
export function isInStep(store: Store, location: StoreLocation): boolean {
  const [stamp, path] = [readStamp(store), pathOf(location)]
  if (stamp === undefined || !existsSync(path) || statSync(path).size === 0) return false
  // Only a writer can roll back what a killed one left.
  return stamp === unlessDamaged(() => withConnection(path, 'write', readStamp))
}

export function markOutOfStep(store: Store): void {
  store.delete(backupStamps).run()
}

/** Whether the backup lacks something that the index has. Any process may ask. */
export function isBackupBehind(store: Store, location: StoreLocation): boolean {
  if (location.isTemporary) return false
  const hasChanges = store.select().from(changedRows).limit(1).get() !== undefined
  return hasChanges || readStamp(store) === undefined || !existsSync(pathOf(location))
}

/** Reads the whole backup. */
export function isBackupDamaged(location: StoreLocation): boolean {
  const path = pathOf(location)
  return existsSync(path) && !isWhole(path, location.migrationsFolder)
}

function writeStamp(store: Store, stamp: string): void {
  store.$client.transaction(() => {
    store.delete(changedRows).run()
    store.delete(backupStamps).run()
    store.insert(backupStamps).values({ stamp }).run()
  })()
}

/** SQL for "the row has changed". A vacuum may renumber a table that has no integer key, so that one is copied whole. */
function changedRowCondition({ $client }: Store, table: string): string {
  const changes = `select row_id from live.changed_rows where table_name = '${table}'`
  const keyTypes = $client.prepare('select lower(type) from pragma_table_info(?) where pk').pluck().all(table)
  return keyTypes.join() === 'integer' ? `rowid in (${changes})` : `exists (${changes})`
}

/** One transaction. Throws unless the two then have as many rows, so that an index which has lost some is noticed. */
function copyRows(store: Store, backup: Store, which: 'all' | 'changed', stamp: string): void {
  const { $client } = backup
  $client.pragma('foreign_keys = OFF')
  $client.prepare('attach ? as live').run(store.$client.name)
  $client.transaction(() => {
    for (const table of historyTables(store)) {
      const columns = ['rowid', ...historyColumns(store, table).map((name) => `"${name}"`)].join()
      const isDue = which === 'all' ? 'true' : changedRowCondition(store, table)
      $client.exec(`
        delete from main.${table} where ${isDue};
        insert or replace into main.${table} (${columns}) select ${columns} from live.${table} where ${isDue}`)
      const countIn = (database: string): unknown =>
        $client.prepare(`select count(*) from ${database}.${table}`).pluck().get()
      if (countIn('main') !== countIn('live')) throw new OutOfStep()
    }
    writeHeader(backup, { maskingVersion: readHeader(store).maskingVersion })
    writeStamp(backup, stamp)
  })()
}

/** Does nothing if no history has changed. The backup is stamped first: if the index is not, the two are merged. */
export function backUp(store: Store, location: StoreLocation): void {
  if (!isBackupBehind(store, location)) return
  const stamp = randomUUID()
  try {
    if (!isInStep(store, location)) throw new OutOfStep()
    withConnection(pathOf(location), 'write', (backup) => copyRows(store, backup, 'changed', stamp))
  } catch (error) {
    if (error instanceof OutOfStep) markOutOfStep(store)
    throw error
  }
  writeStamp(store, stamp)
}

/** Replaces the backup, so every backup must have been merged into the index. Throws if that would fill the disk. */
export function renewBackup(store: Store, location: StoreLocation): void {
  const { dataDir, migrationsFolder } = location
  const { bavail, bsize } = statfsSync(dataDir)
  if (bavail * bsize < statSync(store.$client.name).size)
    throw Object.assign(new Error('There is no room for a backup.'), { code: 'ENOSPC' })
  const stamp = randomUUID()
  withDraft(draftPath(dataDir), (draft) => {
    withConnection(draft, 'write', (backup) => {
      migrate(backup, migrationsFolder)
      writeHeader(backup, readHeader(store))
      copyRows(store, backup, 'all', stamp)
    })
    replaceWithDraft(pathOf(location), draft)
  })
  writeStamp(store, stamp)
  retireBackups(dataDir, latestSchema(migrationsFolder))
}

export function explainBackupFailure(location: StoreLocation, error: unknown): string {
  const cause = isOutOfRoom(error) ? 'the disk is full, over a limit or failing' : (error as Error).message
  return `The backup ${pathOf(location)} could not be updated: ${cause}. Until it is, what was read since is only in the index.`
}
