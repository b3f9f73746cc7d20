import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import envPaths from 'env-paths'

export function defaultDataDir(): string {
  return envPaths('tidemark', { suffix: '' }).data
}

/** A shell leaves `~` alone in `--flag=~/path` and in quotes. */
export function absolutePath(typed: string): string {
  return resolve(typed.replace(/^~(?=$|[\\/])/, homedir))
}

export function dataDirOf(flags: { dataDir?: string }): string {
  const typed = flags.dataDir || process.env.TIDEMARK_DATA_DIR
  return typed ? absolutePath(typed) : defaultDataDir()
}

/** The config lives beside the index, so whatever moves the data folder carries it along. */
export function configPath(dataDir: string): string {
  return join(dataDir, 'config.json')
}
