import { statSync } from 'node:fs'
import { homedir } from 'node:os'
import { resolve } from 'node:path'
import { defaultDataDir } from '@tidemark/config/paths'

/** A shell leaves `~` alone in `--flag=~/path` and in quotes. */
export function absolutePath(typed: string): string {
  return resolve(typed.replace(/^~(?=$|[\\/])/, homedir))
}

export function dataDirOf(flags: { dataDir?: string }): string {
  const typed = flags.dataDir || process.env.TIDEMARK_DATA_DIR
  return typed ? absolutePath(typed) : defaultDataDir()
}

export function existingFolder(typed: string): string {
  const folder = absolutePath(typed)
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`${folder} is not a folder.`)
  return folder
}
