/** What lies where in the data folder. */
import { accessSync, chmodSync, constants, existsSync, mkdirSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'

export type StoreLocation = {
  dataDir: string
  migrationsFolder: string
  /** The folder is removed at exit, so it needs no backup. */
  isTemporary?: boolean
}

export const indexPath = (dataDir: string): string => join(dataDir, 'index.db')
export const lockPath = (dataDir: string): string => join(dataDir, 'indexer.lock')

const OWN_FILE = /^(?:index\.db|indexer\.|config\.json|forgotten\.json|backups$|damaged$|advisor$|token)/

/** The folder holds people's prompts, so only they may enter it. One that is shared, or has other uses, is left as it is. */
export function prepareDataDir(dataDir: string): void {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 })
    accessSync(dataDir, constants.W_OK)
    const isOwn =
      statSync(dataDir).uid === process.getuid?.() &&
      readdirSync(dataDir).every((name) => OWN_FILE.test(name))
    if (isOwn) chmodSync(dataDir, 0o700)
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    const cause =
      code === 'EEXIST' || code === 'ENOTDIR' ? 'is not a folder' : `cannot be written to (${code})`
    throw new Error(`The data folder ${dataDir} ${cause}. Choose another with --data-dir.`, { cause: error })
  }
}

/** The folder may hold other people's files too, so only names of Tidemark's own making count. */
export function listOwnNames(folder: string, ownName: RegExp): string[] {
  return existsSync(folder) ? readdirSync(folder).filter((name) => ownName.test(name)) : []
}
