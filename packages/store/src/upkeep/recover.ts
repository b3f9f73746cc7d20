/** Replacing a damaged index by what can be read of it. Only for the holder of the indexer's lock. */
import { existsSync, renameSync, statSync } from 'node:fs'
import { indexPath, latestSchema, migrate, type StoreLocation, withConnection } from '../database/index.ts'
import { listBackups, withDraft } from './backups.ts'
import { isWhole } from './copies.ts'
import { salvage } from './salvage.ts'
import { swapIndex, writeNote } from './set-aside.ts'

/** Once this file exists the recovery is decided, and any later holder of the lock can finish it. */
const recoveredPath = (dataDir: string): string => `${indexPath(dataDir)}.recovered`

function describeLoss({ dataDir, migrationsFolder }: StoreLocation): string {
  const backup = listBackups(dataDir).find(
    ({ path, schema }) => schema <= latestSchema(migrationsFolder) && isWhole(path, migrationsFolder),
  )
  if (!backup)
    return 'The new index has what could still be read, and every transcript that still exists. There was no backup that is whole, so history whose transcripts are deleted may be missing.'
  // Swedish dates are ISO dates, in local time.
  const time = new Date(backup.atMs).toLocaleString('sv', { dateStyle: 'short', timeStyle: 'short' })
  return `The new index has what could still be read, the backup of ${time}, and every transcript that still exists. Only what was first read after that backup, from a transcript that is now deleted, may be missing.`
}

export function finishRecovery(dataDir: string): void {
  if (existsSync(recoveredPath(dataDir))) swapIndex(dataDir, recoveredPath(dataDir))
}

/**
 * Sets the damaged index aside, and puts its readable rows in its place. The new index is in step with no backup and
 * has no masking version, so no process reads it before the backups are merged in.
 */
export function recover(location: StoreLocation): void {
  const { dataDir, migrationsFolder } = location
  const cause = statSync(indexPath(dataDir)).size === 0 ? 'It had been emptied or deleted. ' : ''
  withDraft(`${indexPath(dataDir)}.recovering`, (draft) => {
    const isAllRead = withConnection(draft, 'write', (fresh) => {
      const isCopied = salvage(indexPath(dataDir), fresh, migrationsFolder)
      migrate(fresh, migrationsFolder)
      return isCopied
    })
    const loss = isAllRead
      ? 'All of its history could still be read, and is in the new index.'
      : describeLoss(location)
    writeNote(dataDir, draft, cause + loss)
    renameSync(draft, recoveredPath(dataDir))
  })
  finishRecovery(dataDir)
}
