/** A scratch data folder for one test. */
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, relative } from 'node:path'
import {
  closeStore,
  indexPath,
  latestSchema,
  removeDatabase,
  tryLock,
  withConnection,
} from '@tidemark/store/database'
import { listBackups, listSetAside, OutOfStep, openForIndexing } from '@tidemark/store/upkeep'
import { expect, onTestFinished } from 'vitest'
import { unpack } from '../../../../e2e/releases/fixture.ts'
import { filesUnder } from '../../../../e2e/support/files-under.ts'
import { historyOf, save } from './sessions.ts'

const MIGRATIONS = join(import.meta.dirname, '../../migrations')
export const FIRST_RELEASE = join(import.meta.dirname, '../../../../e2e/releases/0.1.0')
export const SCHEMA = latestSchema(MIGRATIONS)
export const PAGE_BYTES = 4096

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tidemark-store-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

export function dataFolder(dataDir = scratchFolder(), migrationsFolder = MIGRATIONS) {
  const location = { dataDir, migrationsFolder }
  const index = indexPath(dataDir)

  /** Does what a command does: takes the lock, opens the index, works on it and backs it up. */
  async function write(work = (_store) => {}) {
    const lock = tryLock(dataDir)
    let result, failure
    try {
      const { store, backUp } = await openForIndexing(location)
      try {
        result = work(store)
        failure = backUp()
      } finally {
        closeStore(store)
      }
    } finally {
      lock.release()
    }
    if (failure instanceof OutOfStep) await write()
    else expect(failure).toBeNull()
    return result
  }

  return {
    ...location,
    index,
    write,
    save: (...readings) => write((store) => save(store, ...readings)),
    history: () => write(historyOf),
    historyFromBackupAlone() {
      removeDatabase(index)
      return write(historyOf)
    },
    backups: () => listBackups(dataDir).map(({ path }) => path),
    deleteBackups: () => rmSync(join(dataDir, 'backups'), { recursive: true, force: true }),
    setAside: () => listSetAside(dataDir),
    /** As the docs tell a user to restore an index: its log goes first. */
    putBack(bytes: Uint8Array) {
      removeDatabase(index)
      writeFileSync(index, bytes)
    },
    addFile(name: string, bytes: Uint8Array | string) {
      mkdirSync(dirname(join(dataDir, name)), { recursive: true })
      writeFileSync(join(dataDir, name), bytes)
      return join(dataDir, name)
    },
    filesHolding: (text: string) =>
      filesUnder(dataDir)
        .filter((path) => readFileSync(path).includes(text))
        .map((path) => relative(dataDir, path).replaceAll('\\', '/'))
        .sort(),
    /** The same folder, as a release with these further migrations sees it. */
    inLaterRelease(...migrations: string[]) {
      const folder = scratchFolder()
      cpSync(MIGRATIONS, folder, { recursive: true })
      const journalPath = join(folder, 'meta/_journal.json')
      const journal = JSON.parse(readFileSync(journalPath, 'utf8'))
      migrations.forEach((sql, number) => {
        const last = journal.entries.at(-1)
        journal.entries.push({ ...last, idx: last.idx + 1, when: last.when + 1, tag: `later_${number}` })
        writeFileSync(join(folder, `later_${number}.sql`), sql)
      })
      writeFileSync(journalPath, JSON.stringify(journal))
      return dataFolder(dataDir, folder)
    },
  }
}

/** Makes folders as `fill` leaves one. It runs once, since copying is far quicker than migrating. */
export function copiesOf(fill) {
  let files
  return async () => {
    const folder = dataFolder()
    if (files) for (const [name, bytes] of files) folder.addFile(name, bytes)
    else await fill(folder)
    files ??= filesUnder(folder.dataDir).map((path) => [relative(folder.dataDir, path), readFileSync(path)])
    return folder
  }
}

export const folderWithEmptyIndex = copiesOf((folder) => folder.write())

export function folderOfFirstRelease() {
  const folder = dataFolder()
  unpack(join(FIRST_RELEASE, 'data.json.br'), folder.dataDir)
  return folder
}

/** The first column of each row. */
export const query = (path: string, sql: string) =>
  withConnection(path, 'write', ({ $client }) => $client.prepare(sql).pluck().all())
export const execute = (path: string, sql: string) =>
  withConnection(path, 'write', ({ $client }) => void $client.exec(sql))

export const pagesOf = (path: string, table: string, type = 'leaf') =>
  query(path, `select pageno from dbstat where name = '${table}' and pagetype = '${type}' order by path`)

/** Fills whole pages with garbage, or with zeros after their first `keptBytes`. */
export function overwritePages(path: string, pages: number[], keptBytes = 0) {
  const bytes = readFileSync(path)
  for (const page of pages)
    bytes.fill(keptBytes > 0 ? 0 : 0xa5, (page - 1) * PAGE_BYTES + keptBytes, page * PAGE_BYTES)
  writeFileSync(path, bytes)
}
