/** Applying newer masking rules to the index and its copies. Only for the holder of the indexer's lock. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  countApplied,
  countKnown,
  MASKING_VERSION,
  maskingOf,
  readStamps,
  type Store,
  type StoreLocation,
  setMasking,
  UnknownIndex,
} from '../database/index.ts'
import { leaveStep } from './running-backup.ts'
import { listCopies, openCopy, removeDrafts } from './copies.ts'
import { maskRows } from './mask-rows.ts'
import { clearAllDerived, scrub } from './purge.ts'

/** Holds the version that everything in the folder has been through, also a copy that has since lost its header. */
const markPath = (dataDir: string): string => join(dataDir, 'indexer.masked')

async function maskAndScrub(store: Store): Promise<void> {
  await maskRows(store)
  clearAllDerived(store)
  scrub(store)
}

async function maskCopy(path: string, location: StoreLocation): Promise<void> {
  const { migrationsFolder } = location
  const { copy, close } = openCopy(path, location)
  try {
    await maskAndScrub(copy)
    // Whoever goes back to an earlier release adds text under its rules, and 0.1.0 would leave the stamp as it is.
    if (countApplied(copy, migrationsFolder) === countKnown(migrationsFolder))
      setMasking(copy, MASKING_VERSION)
  } finally {
    close()
  }
}

/** Every backup must have been merged into the index. If this is cut short, the next call does it again. */
export async function maskAgain(store: Store, location: StoreLocation): Promise<void> {
  const { dataDir } = location
  const folderVersion =
    (existsSync(markPath(dataDir)) && Number(readFileSync(markPath(dataDir), 'utf8'))) || 0
  const isIndexDue = maskingOf(store) < MASKING_VERSION
  if (!isIndexDue && folderVersion >= MASKING_VERSION) return

  removeDrafts(dataDir)
  if (isIndexDue) {
    // The backup is made anew: mended row by row, it would keep the old text in its free pages.
    leaveStep(store)
    await maskAndScrub(store)
  }
  for (const path of listCopies(dataDir)) {
    if ((readStamps(path)?.masking ?? folderVersion) >= MASKING_VERSION) continue
    await maskCopy(path, location).catch((error: unknown) => {
      // It may be all that there is of its history, and only the release that made it can read it.
      if (!(error instanceof UnknownIndex)) throw error
    })
  }
  if (isIndexDue) setMasking(store, MASKING_VERSION)
  // It waits some seconds for readers of the old pages to finish.
  const isLogEmptied = store.$client.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0
  if (isLogEmptied) writeFileSync(markPath(dataDir), `${MASKING_VERSION}\n`, { mode: 0o600 })
}
