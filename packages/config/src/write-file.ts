/** Writes a file whole or not at all, so that a reader or a crash never meets half of it. */
import { lstatSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import writeFileAtomic, { type Options } from 'write-file-atomic'

/** A link stays a link, and unless told a mode the file keeps its own, and its owner. */
export function replaceFile(path: string, text: string, options: Pick<Options, 'mode' | 'fsync'>): void {
  // The library's own write takes a part for the whole, as on a full disk. Node's throws.
  writeFileAtomic.sync(path, '', { ...options, tmpfileCreated: (draft) => writeFileSync(draft, text) })
}

/** For a file of Tidemark's own. The agent may be waiting, so this does not wait for the disk. */
export function writePrivateFile(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  // A cloned project can have a link here, to any file of the user's.
  if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) rmSync(path)
  replaceFile(path, text, { mode: 0o600, fsync: false })
}
