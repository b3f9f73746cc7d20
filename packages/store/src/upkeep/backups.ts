/** The files in `backups/`: this schema's running backup, and the index as it was before each of the latest migrations. */
import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { FILE_ENDINGS, listOwnNames, removeDatabase, type Store } from '../database/index.ts'

const KEPT_EARLIER_SCHEMA_COUNT = 2
const NAME = /^schema-(\d+)(?:\.next)?\.db$/

type Backup = { path: string; schema: number; atMs: number; bytes: number }

const folderOf = (dataDir: string): string => join(dataDir, 'backups')

export const backupPath = (dataDir: string, schema: number): string =>
  join(folderOf(dataDir), `schema-${schema}.db`)
const successorPath = (dataDir: string, schema: number): string =>
  join(folderOf(dataDir), `schema-${schema}.next.db`)
export const draftPath = (dataDir: string): string => join(folderOf(dataDir), 'unfinished.db')

/** The newest schema first. */
export function listBackups(dataDir: string): Backup[] {
  return listOwnNames(folderOf(dataDir), NAME)
    .flatMap((name) => {
      const path = join(folderOf(dataDir), name)
      const stats = statSync(path, { throwIfNoEntry: false })
      const schema = Number(NAME.exec(name)?.[1])
      return stats ? [{ path, schema, atMs: stats.mtimeMs, bytes: stats.size }] : []
    })
    .sort((a, b) => b.schema - a.schema || b.atMs - a.atMs)
}

/** Gives `work` an empty database to put a copy of the index together in. It is removed unless `work` moves it. */
export function withDraft(path: string, work: (path: string) => void): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  // A killed process may have left one.
  removeDatabase(path)
  try {
    closeSync(openSync(path, 'w', 0o600))
    work(path)
  } finally {
    removeDatabase(path)
  }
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
  const path = backupPath(dataDir, schema)
  withDraft(draftPath(dataDir), (draft) => {
    $client.prepare('vacuum into ?').run(draft)
    replaceWithDraft(existsSync(path) ? successorPath(dataDir, schema) : path, draft)
  })
}

/** Deletes all but the latest earlier backups. Only once the backup of `currentSchema` holds all that they do. */
export function retireBackups(dataDir: string, currentSchema: number): void {
  const earlier = listBackups(dataDir).filter(({ schema }) => schema < currentSchema)
  const keptSchemas = [...new Set(earlier.map(({ schema }) => schema))].slice(0, KEPT_EARLIER_SCHEMA_COUNT)
  for (const { path, schema } of earlier) {
    if (!keptSchemas.includes(schema)) removeDatabase(path)
    else if (path === successorPath(dataDir, schema)) replaceWithDraft(backupPath(dataDir, schema), path)
  }
}
