/** Erasing text from the copies of the index: its backups, and the damaged files that were set aside. */
import { statSync, utimesSync } from 'node:fs'
import {
  connect,
  countApplied,
  findCorruption,
  indexPath,
  readStamps,
  removeDatabase,
  type Store,
  type StoreLocation,
  setMasking,
  unlessDamaged,
  withConnection,
} from '../database/index.ts'
import { clearDraft, listBackups, replaceWithDraft } from './backups.ts'
import { salvage } from './salvage.ts'
import { addToNote, listSetAside } from './set-aside.ts'

const MENDED = 'To erase text from it, the damaged file has been replaced by the rows that could be read.'

const holdsAnything = (path: string): boolean =>
  [path, `${path}-wal`].some((each) => statSync(each, { throwIfNoEntry: false })?.size)

export function listCopies(dataDir: string): string[] {
  const setAsidePaths = listSetAside(dataDir).map(({ folder }) => indexPath(folder))
  return [...listBackups(dataDir).map(({ path }) => path), ...setAsidePaths].filter(holdsAnything)
}

/** The unfinished copies that a killed process left, this release's or an earlier one's. */
export function removeDrafts(dataDir: string): void {
  for (const ending of ['.recovering', '.restoring']) removeDatabase(indexPath(dataDir) + ending)
  clearDraft(dataDir)
}

/** It reads the whole copy. Throws `UnknownIndex` for one that only another release can read. */
export function isWhole(path: string, migrationsFolder: string): boolean {
  const check = (copy: Store): boolean => countApplied(copy, migrationsFolder) > 0 && !findCorruption(copy)
  // Only a writer can roll back what a killed one left.
  return unlessDamaged(() => withConnection(path, 'write', check)) === true
}

function replaceByReadableRows(path: string, { dataDir, migrationsFolder }: StoreLocation): void {
  const draft = clearDraft(dataDir)
  try {
    withConnection(draft, 'write', (copy) => {
      salvage(path, copy, migrationsFolder)
      setMasking(copy, readStamps(path)?.masking ?? 0)
    })
    replaceWithDraft(path, draft)
  } finally {
    removeDatabase(draft)
  }
  const setAside = listSetAside(dataDir).find(({ folder }) => indexPath(folder) === path)
  if (setAside) addToNote(setAside, MENDED)
}

/**
 * A damaged copy is first cut down to its readable rows, since nothing can be erased from a page that cannot be read.
 * The copy keeps its time, which tells how recent its history is.
 */
export function openCopy(path: string, location: StoreLocation): { copy: Store; close: () => void } {
  const { atime, mtime } = statSync(path)
  if (!isWhole(path, location.migrationsFolder)) replaceByReadableRows(path, location)
  const copy = connect(path, 'write')
  return {
    copy,
    close() {
      copy.$client.close()
      utimesSync(path, atime, mtime)
    },
  }
}
