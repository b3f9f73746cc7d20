/** Erasing text from the copies of the index: its backups, and the damaged files that were set aside. */
import { statSync, utimesSync } from 'node:fs'
import {
  connect,
  findCorruption,
  indexPath,
  readFileHeader,
  readSchema,
  removeDatabase,
  type Store,
  type StoreLocation,
  unlessDamaged,
  withConnection,
  writeHeader,
} from '../database/index.ts'
import { draftPath, listBackups, replaceWithDraft, withDraft } from './backups.ts'
import { salvage } from './salvage.ts'
import { addToNote, listSetAside } from './set-aside.ts'

const REPLACED_NOTE =
  'To erase text from it, the damaged file has been replaced by the rows that could be read.'

const holdsAnything = (path: string): boolean =>
  [path, `${path}-wal`].some((each) => statSync(each, { throwIfNoEntry: false })?.size)

export function listCopies(dataDir: string): string[] {
  const setAsidePaths = listSetAside(dataDir).map(({ folder }) => indexPath(folder))
  return [...listBackups(dataDir).map(({ path }) => path), ...setAsidePaths].filter(holdsAnything)
}

/** Removes the unfinished copies that a killed process left. Only release 0.1.0 made `.restoring`. */
export function removeDrafts(dataDir: string): void {
  for (const ending of ['.recovering', '.restoring']) removeDatabase(indexPath(dataDir) + ending)
  removeDatabase(draftPath(dataDir))
}

/** Reads the whole copy. Throws `UnknownIndex` for one that only another release can read. */
export function isWhole(path: string, migrationsFolder: string): boolean {
  const check = (copy: Store): boolean => readSchema(copy, migrationsFolder) > 0 && !findCorruption(copy)
  // Only a writer can roll back what a killed one left.
  return unlessDamaged(() => withConnection(path, 'write', check)) === true
}

function replaceByReadableRows(path: string, { dataDir, migrationsFolder }: StoreLocation): void {
  withDraft(draftPath(dataDir), (draft) => {
    withConnection(draft, 'write', (copy) => {
      salvage(path, copy, migrationsFolder)
      writeHeader(copy, { maskingVersion: readFileHeader(path)?.maskingVersion })
    })
    replaceWithDraft(path, draft)
  })
  const setAside = listSetAside(dataDir).find(({ folder }) => indexPath(folder) === path)
  if (setAside) addToNote(setAside, REPLACED_NOTE)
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
