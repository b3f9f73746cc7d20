/** The files in `backups/`: this schema's running backup, and the index as it was before each of the latest migrations. */
import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { FILE_ENDINGS, namesIn, removeDatabase, type Store } from '../database/index.ts'

const KEPT_SCHEMA_COUNT = 3
const NAME = /^schema-(\d+)(?:\.next)?\.db$/

export type Backup = { path: string; schema: number; atMs: number; bytes: number }

const folderOf = (dataDir: string): string => join(dataDir, 'backups')

export const backupPath = (dataDir: string, schema: number): string =>
  join(folderOf(dataDir), `schema-${schema}.db`)
const successorPath = (dataDir: string, schema: number): string =>
  join(folderOf(dataDir), `schema-${schema}.next.db`)

/** The newest schema first. */
export function listBackups(dataDir: string): Backup[] {
  return namesIn(folderOf(dataDir), NAME)
    .flatMap((name) => {
      const path = join(folderOf(dataDir), name)
      const stats = statSync(path, { throwIfNoEntry: false })
      const schema = Number(NAME.exec(name)?.[1])
      return stats ? [{ path, schema, atMs: stats.mtimeMs, bytes: stats.size }] : []
    })
    .sort((a, b) => b.schema - a.schema || b.atMs - a.atMs)
}

/** Where a copy of the index is put together. Whatever a killed process left there is removed. */
export function clearDraft(dataDir: string): string {
  const draft = join(folderOf(dataDir), 'unfinished.db')
  mkdirSync(dirname(draft), { recursive: true, mode: 0o700 })
  removeDatabase(draft)
  return draft
}

export function replaceWithDraft(path: string, draft: string): void {
  const descriptor = openSync(draft, 'r+')
  fsyncSync(descriptor)
  closeSync(descriptor)
  // The old file's log would be applied to the new one.
  for (const ending of FILE_ENDINGS.slice(1)) rmSync(path + ending, { force: true })
  renameSync(draft, path)
}

/** A backup of this schema may be fuller than the index, so the copy waits beside it for `retireBackups`. */
export function copyBeforeMigration({ $client }: Store, dataDir: string, schema: number): void {
  const draft = clearDraft(dataDir)
  const path = backupPath(dataDir, schema)
  try {
    closeSync(openSync(draft, 'w', 0o600))
    $client.prepare('vacuum into ?').run(draft)
    replaceWithDraft(existsSync(path) ? successorPath(dataDir, schema) : path, draft)
  } finally {
    removeDatabase(draft)
  }
}

/** Only once the backup of `currentSchema` holds all that the earlier ones do. A later release's are left alone. */
export function retireBackups(dataDir: string, currentSchema: number): void {
  const earlier = listBackups(dataDir).filter(({ schema }) => schema < currentSchema)
  const keptSchemas = [...new Set(earlier.map(({ schema }) => schema))].slice(0, KEPT_SCHEMA_COUNT - 1)
  for (const { path, schema } of earlier) {
    if (!keptSchemas.includes(schema)) removeDatabase(path)
    else if (path === successorPath(dataDir, schema)) replaceWithDraft(backupPath(dataDir, schema), path)
  }
}
