import { statSync } from 'node:fs'
import { absolutePath } from '@tidemark/config/paths'

export function existingFolder(typed: string): string {
  const folder = absolutePath(typed)
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`${folder} is not a folder.`)
  return folder
}
