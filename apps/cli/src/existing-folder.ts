import { statSync } from 'node:fs'
import { absolutePath } from '@tidemark/config/paths'

/** A flag given without a value, or not at all, means the current folder. */
export function existingFolder(typed: string | true = true): string {
  const folder = absolutePath(typed === true ? '.' : typed)
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`${folder} is not a folder.`)
  return folder
}
