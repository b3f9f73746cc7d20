import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { simulateHome } from '@tidemark/simulator'
import Database from 'better-sqlite3'
import { expect } from 'vitest'
import { removeDatabase } from '../../packages/store/src/database/connection.ts'
import { filesUnder } from '../support/files-under.ts'
import { homeWith } from '../support/home.ts'
import { BIN, runTidemark, spawnProgram } from '../support/tidemark.ts'

const ROOT = join(dirname(BIN), '..')
export const SOON = { timeout: 30_000 }

export const dataOf = (home: string) => join(home, 'data')
export const indexOf = (home: string) => join(home, 'data/index.db')
export const flagsOf = (home: string) => ['--data-dir', dataOf(home)]
export const deleteSources = (home: string) => rmSync(join(home, '.claude'), { recursive: true })

export function expectNoStackTrace(stderr: string) {
  expect(stderr).not.toMatch(/^\s+at |SqliteError|SQLITE_|node:internal/m)
}

/** Whether progress is printed depends on how fast the machine is. */
export const withoutProgress = <Result extends { stderr: string }>(result: Result): Result => ({
  ...result,
  stderr: result.stderr.replace(/^(?:(?:Reading|Analysing) \S+ of .*|.*; following it)\n/gm, ''),
})

export async function run(home: string, ...args: string[]) {
  const result = withoutProgress(await runTidemark(home, [...args, ...flagsOf(home)]))
  expectNoStackTrace(result.stderr)
  return result
}

/** The output of a command that has to succeed. */
export async function answer(home: string, ...args: string[]) {
  const { code, stdout, stderr } = await run(home, ...args)
  expect(code, stderr).toBe(0)
  return stdout
}

export const exported = async (home: string, what: string) => JSON.parse(await answer(home, 'export', what))

export function addSimulated(home: string, seed: number, sessionCount: number) {
  const { files, truth } = simulateHome({ seed, sessionCount })
  for (const { path, text } of files) {
    mkdirSync(dirname(join(home, path)), { recursive: true })
    writeFileSync(join(home, path), text)
  }
  return truth.totals
}

export function simulated(seed: number, sessionCount: number) {
  const home = homeWith()
  return { home, totals: addSimulated(home, seed, sessionCount) }
}

/** As a user does it: the log goes too. */
export const deleteIndex = (home: string) => removeDatabase(indexOf(home))
export const deleteBackups = (home: string) =>
  rmSync(join(dataOf(home), 'backups'), { recursive: true, force: true })
export const backupsOf = (home: string) => filesUnder(join(dataOf(home), 'backups')).sort()

/** The files of the data folder in which any of the texts occurs. */
export const holding = (home: string, ...texts: string[]) =>
  filesUnder(dataOf(home))
    .filter((path) => texts.some((text) => readFileSync(path).includes(text)))
    .map((path) => relative(dataOf(home), path))

/** No file can grow past `bytes`. `ulimit` counts in blocks of 512. */
export const runWithRoom = (home: string, bytes: number, ...args: string[]) =>
  spawnProgram(home, '/bin/sh', [
    '-c',
    `ulimit -f ${Math.ceil(bytes / 512)}; exec "$@"`,
    'sh',
    process.execPath,
    BIN,
    ...args,
    ...flagsOf(home),
  ]).closed.then(withoutProgress)

export function query(path: string, sql: string) {
  const database = new Database(path)
  try {
    return database.prepare(sql).pluck().all()
  } finally {
    database.close()
  }
}

/** The build as a later release would ship it, with more migrations. Returns what starts it. */
export function laterRelease(...migrations: string[]) {
  const root = homeWith()
  for (const name of ['bin', 'dist', 'package.json'])
    cpSync(join(ROOT, name), join(root, name), { recursive: true })
  symlinkSync(join(ROOT, 'node_modules'), join(root, 'node_modules'), 'junction')
  const journalPath = join(root, 'dist/migrations/meta/_journal.json')
  const journal = JSON.parse(readFileSync(journalPath, 'utf8'))
  migrations.forEach((sql, index) => {
    const last = journal.entries.at(-1)
    journal.entries.push({ ...last, idx: last.idx + 1, when: last.when + 1, tag: `later_${index}` })
    writeFileSync(join(root, `dist/migrations/later_${index}.sql`), sql)
  })
  writeFileSync(journalPath, JSON.stringify(journal))
  return (home: string, ...args: string[]) =>
    spawnProgram(home, process.execPath, [join(root, 'bin/tidemark.js'), ...args, ...flagsOf(home)])
}
