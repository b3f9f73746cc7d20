/** Applying newer masking rules to the index and its copies. Only for the holder of the indexer's lock. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  latestSchema,
  MASKING_VERSION,
  readFileHeader,
  readHeader,
  readSchema,
  type Store,
  type StoreLocation,
  UnknownIndex,
  writeHeader,
} from '../database/index.ts'
import { listCopies, openCopy, removeDrafts } from './copies.ts'
import { maskRows } from './mask-rows.ts'
import { markOutOfStep } from './running-backup.ts'
import { clearAllDerived, emptyLog, scrub } from './scrub.ts'

/** This file holds the masking version that the whole data folder has been through, even a copy that has since lost its header. */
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
    // An earlier schema's copy gets no version: someone may go back to it, and 0.1.0 would add text without lowering it.
    if (readSchema(copy, migrationsFolder) === latestSchema(migrationsFolder))
      writeHeader(copy, { maskingVersion: MASKING_VERSION })
  } finally {
    close()
  }
}

/** Every backup must have been merged into the index. If this is cut short, the next call does it again. */
export async function maskAgain(store: Store, location: StoreLocation): Promise<void> {
  const { dataDir } = location
  const folderVersion =
    (existsSync(markPath(dataDir)) && Number(readFileSync(markPath(dataDir), 'utf8'))) || 0
  const isIndexDue = readHeader(store).maskingVersion < MASKING_VERSION
  if (!isIndexDue && folderVersion >= MASKING_VERSION) return

  removeDrafts(dataDir)
  if (isIndexDue) {
    // The backup is made anew: mended row by row, it would keep the old text in its free pages.
    markOutOfStep(store)
    await maskAndScrub(store)
  }
  for (const path of listCopies(dataDir)) {
    if ((readFileHeader(path)?.maskingVersion ?? folderVersion) >= MASKING_VERSION) continue
    await maskCopy(path, location).catch((error: unknown) => {
      // Another release's copy is left as it is: it may be all that there is of its history.
      if (!(error instanceof UnknownIndex)) throw error
    })
  }
  if (isIndexDue) writeHeader(store, { maskingVersion: MASKING_VERSION })
  if (emptyLog(store)) writeFileSync(markPath(dataDir), `${MASKING_VERSION}\n`, { mode: 0o600 })
}
