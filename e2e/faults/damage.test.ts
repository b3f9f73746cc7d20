import {
  closeSync,
  existsSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
  writeSync,
} from 'node:fs'
import { join } from 'node:path'
import { ClaudeTranscript } from '@tidemark/simulator'
import Database from 'better-sqlite3'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { removeDatabase } from '../../packages/store/src/database/connection.ts'
import { explainFailure, noteFailure } from '../../packages/store/src/database/damage.ts'
import { homeWith, serveUntilEnd } from '../support/home.ts'
import {
  answer,
  backupsOf,
  dataOf,
  deleteBackups,
  deleteSources,
  expectNoStackTrace,
  exported,
  flagsOf,
  indexOf,
  letAWeekPass,
  query,
  run,
  SOON,
  simulated,
} from './support.ts'

const PAGE_BYTES = 4096
const SET_ASIDE = /warning: The index was damaged, and is set aside in .*damaged/

function overwrite(home, pages: number[], skippedBytes = 0) {
  const file = openSync(indexOf(home), 'r+')
  const garbage = Buffer.alloc(PAGE_BYTES - skippedBytes, skippedBytes > 0 ? 0 : 0xa5)
  for (const page of pages)
    writeSync(file, garbage, 0, garbage.length, (page - 1) * PAGE_BYTES + skippedBytes)
  closeSync(file)
}

const pagesOf = (home, table, type = 'leaf') =>
  query(
    indexOf(home),
    `select pageno from dbstat where name = '${table}' and pagetype = '${type}' order by path`,
  )

const setAsideOf = (home) =>
  readdirSync(join(dataOf(home), 'damaged')).map((name) => join(dataOf(home), 'damaged', name, 'index.db'))

/** An index that is the only copy. */
async function onlyCopy({ hasBackup }) {
  const { home, totals } = simulated(3, 12)
  await answer(home, 'index')
  deleteSources(home)
  const sessions = await exported(home, 'sessions')
  if (!hasBackup) deleteBackups(home)
  // Moves the log into the file, where the damage will be.
  query(indexOf(home), 'select 1 from sessions')
  return { home, totals, sessions }
}

test.each([
  ['its header is overwritten', (home) => overwrite(home, [1])],
  ['it is cut in half', (home) => truncateSync(indexOf(home), statSync(indexOf(home)).size / 2 + 100)],
  ...['sqlite_schema', 'files', 'sessions', 'transcripts', 'batches'].map((table) => [
    `it is cut inside a page of ${table}`,
    (home) => truncateSync(indexOf(home), pagesOf(home, table).at(-1) * PAGE_BYTES - PAGE_BYTES / 2),
  ]),
  [
    'a page of sessions has lost its end',
    (home) => overwrite(home, pagesOf(home, 'sessions'), PAGE_BYTES - 200),
  ],
  ...['sqlite_schema', '__drizzle_migrations'].map((table) => [
    `the rows of ${table} are wiped`,
    (home) => overwrite(home, pagesOf(home, table), 200),
  ]),
  ['its list of files is lost', (home) => overwrite(home, pagesOf(home, 'files'))],
])(
  'when %s, the index is set aside as it was, and the backup makes a new one whole',
  async (_name, damage) => {
    const { home, sessions } = await onlyCopy({ hasBackup: true })
    damage(home)
    const damaged = readFileSync(indexOf(home))
    const { stdout, stderr } = await run(home, 'export', 'sessions')
    expect(stderr).toMatch(SET_ASIDE)
    expect(stderr).toMatch(/the backup of \d{4}-\d\d-\d\d/)
    expect(JSON.parse(stdout)).toEqual(sessions)
    expect(setAsideOf(home).map((path) => readFileSync(path).equals(damaged))).toEqual([true])
  },
)

test.each([
  ['a deleted', rmSync],
  ['an emptied', truncateSync],
])('%s index comes back from its backup, which no new index replaces', async (_name, lose) => {
  const { home, sessions } = await onlyCopy({ hasBackup: true })
  letAWeekPass(home)
  lose(indexOf(home))
  const { stdout, stderr } = await run(home, 'export', 'sessions')
  expect(stderr).toMatch(/has been rebuilt. It had been emptied or deleted.*the backup of \d{4}/)
  expect(stderr).not.toContain('was damaged')
  expect(JSON.parse(stdout)).toEqual(sessions)
  await answer(home, 'index')
  const [backup] = readdirSync(join(dataOf(home), 'backups'))
  expect(query(join(dataOf(home), 'backups', backup), 'select count(*) from sessions')).toEqual([
    sessions.length,
  ])
})

test('an emptied index with no backup is reported', async () => {
  const { home } = await onlyCopy({ hasBackup: false })
  truncateSync(indexOf(home))
  expect((await run(home, 'index')).stderr).toMatch(/emptied or deleted.*no backup/)
})

test.each([[['']], [['', '-wal', '-shm']]])(
  'a running server rebuilds an index whose files %j are deleted',
  async (endings) => {
    const { home, totals } = simulated(3, 4)
    const server = await serveUntilEnd(home, flagsOf(home))
    await server.indexed()
    for (const ending of endings) rmSync(indexOf(home) + ending)
    expect(await exported(home, 'totals')).toMatchObject(totals)
    new ClaudeTranscript({ seed: 99 }).prompt('Go').reply().write(home)
    await expect
      .poll(async () => (await server.get('/api/v1/totals')).sessionCount, SOON)
      .toBe(totals.sessionCount + 1)
  },
)

test('a file in the place of one of its folders is named, with a remedy', async () => {
  const { home } = simulated(1, 1)
  await answer(home, 'index')
  writeFileSync(join(dataOf(home), 'damaged'), '')
  expect((await run(home, 'export', 'totals')).stderr).toMatch(
    /has a name that Tidemark needs.*damaged.*Move it away/,
  )
})

test('damage that a query meets in a derived table costs nothing, even with no backup', async () => {
  const { home, sessions } = await onlyCopy({ hasBackup: false })
  overwrite(home, pagesOf(home, 'usage_sums'))
  const { stdout, stderr } = await run(home, 'export', 'sessions')
  expect(stderr).toContain('All of its history could still be read')
  expect(JSON.parse(stdout)).toEqual(sessions)

  rmSync(join(dataOf(home), 'damaged'), { recursive: true })
  expect((await run(home, 'index')).stderr).toBe('')
})

const wipeMigrations = (home, skippedBytes) =>
  overwrite(home, pagesOf(home, '__drizzle_migrations'), skippedBytes)
const change = (home, sql) => new Database(indexOf(home)).exec(sql).close()

test.each([
  ['overwritten', (home) => wipeMigrations(home, 0)],
  ['wiped', (home) => wipeMigrations(home, 200)],
  ['empty', (home) => change(home, 'delete from __drizzle_migrations')],
  [
    'wiped, and it has a column that this version lacks',
    (home) => {
      change(home, 'alter table batches add column later')
      wipeMigrations(home, 200)
    },
  ],
])('no history is lost when its list of migrations is %s', async (_name, damage) => {
  const { home, sessions } = await onlyCopy({ hasBackup: false })
  damage(home)
  const { stdout, stderr } = await run(home, 'export', 'sessions')
  expect(stderr).toMatch(SET_ASIDE)
  expect(JSON.parse(stdout)).toEqual(sessions)
})

test('a migration whose time is garbled is known by its hash', async () => {
  const { home, sessions } = await onlyCopy({ hasBackup: false })
  wipeMigrations(home, PAGE_BYTES - 4)
  expect(await exported(home, 'sessions')).toEqual(sessions)
})

test("a damaged index of a newer version, or another program's damaged database, is refused untouched", async () => {
  const { home } = await onlyCopy({ hasBackup: false })
  const expectRefusal = async (cause) => {
    const damaged = readFileSync(indexOf(home))
    expect(await run(home, 'index')).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) })
    expect(readFileSync(indexOf(home)).equals(damaged)).toBe(true)
  }
  change(home, "insert into __drizzle_migrations values ('later', 9999999999999)")
  // The first row lies at the page's end.
  wipeMigrations(home, PAGE_BYTES - 100)
  await expectRefusal('a newer version')

  removeDatabase(indexOf(home))
  change(home, 'create table recipes (name)')
  overwrite(home, pagesOf(home, 'recipes'))
  await expectRefusal('is not a Tidemark index')
})

test('with no backup, one lost page costs only the transcripts on it, and the user is told', async () => {
  const { home, totals } = await onlyCopy({ hasBackup: false })
  const pages = pagesOf(home, 'batches')
  const lostPage = pages[pages.length >> 1]
  const [batchCount] = query(indexOf(home), 'select count(*) from batches')
  const [lostCount] = query(indexOf(home), `select ncell from dbstat where pageno = ${lostPage}`)
  overwrite(home, [lostPage])
  expect(await answer(home, 'doctor')).toMatch(/^warn .*set aside.*no backup.*may be missing/m)
  expect(query(indexOf(home), 'select count(*) from batches')).toEqual([batchCount - lostCount])
  expect((await exported(home, 'totals')).requestCount).toBeLessThanOrEqual(totals.requestCount)
})

test('the backup, the damaged index and the transcripts each supply what the others lack', async () => {
  const { home } = simulated(0, 0)
  const [old, recent, live] = [1, 2, 3].map((seed) =>
    new ClaudeTranscript({ seed }).prompt('Go '.repeat(5000)).reply(),
  )
  old.write(home)
  await answer(home, 'index')
  const [backup] = backupsOf(home)
  const earlierBackup = readFileSync(backup)
  old.reply().write(home)
  recent.write(home)
  await answer(home, 'index')
  writeFileSync(backup, earlierBackup)
  deleteSources(home)
  live.write(home)
  // The first four bytes chain the pages of a long value, so SQLite's own check passes.
  overwrite(home, pagesOf(home, 'batches', 'overflow').slice(1, 2), 4)
  expect(query(indexOf(home), 'pragma integrity_check')).toEqual(['ok'])

  expect(await answer(home, 'doctor')).toContain('the backup of')
  expect(await exported(home, 'totals')).toMatchObject(ClaudeTranscript.truthOf([old, recent, live]).totals)
})

test.each([
  ['a batch', "update batches set requests = '{' || requests"],
  ["a session's details", "update transcripts set metadata = '{' || metadata"],
])('%s whose JSON is garbled is damage, which the backup mends', async (_name, garbling) => {
  const { home, sessions } = await onlyCopy({ hasBackup: true })
  change(home, `${garbling}; update sessions set first_pass_stamp = null`)
  const { stdout, stderr } = await run(home, 'export', 'sessions')
  expect(stderr).toMatch(SET_ASIDE)
  expect(JSON.parse(stdout)).toEqual(sessions)
})

test('a SyntaxError from anything but a stored value is not taken for damage', () => {
  const dataDir = homeWith()
  const error = new SyntaxError('Invalid regular expression: /(/')
  expect([noteFailure(dataDir, error), explainFailure(dataDir, error), readdirSync(dataDir)]).toEqual([
    false,
    error.message,
    [],
  ])
})

test('random damage never changes a figure', async () => {
  const { home, sessions } = await onlyCopy({ hasBackup: true })
  const sound = readFileSync(indexOf(home))
  const pages = fc.array(fc.noBias(fc.integer({ min: 2, max: sound.length / PAGE_BYTES })), { minLength: 3 })
  for (const damaged of await fc.sample(pages, { seed: 4, numRuns: Number(process.env.FAULT_RUNS ?? 2) })) {
    query(indexOf(home), 'select 1 from sessions')
    writeFileSync(indexOf(home), sound)
    overwrite(home, damaged)
    await answer(home, 'doctor')
    expect(await exported(home, 'sessions')).toEqual(sessions)
  }
})

test('two running servers recover from damage that a page meets, and say so', async () => {
  const { home, totals } = await onlyCopy({ hasBackup: false })
  overwrite(home, pagesOf(home, 'quotations'))
  const holder = await serveUntilEnd(home, flagsOf(home))
  await holder.indexed()
  const follower = await serveUntilEnd(home, flagsOf(home))
  for (const server of [follower, holder]) {
    await expect
      .poll(async () => await server.get('/api/internal/search?q=the'), SOON)
      .toMatchObject({ total: expect.toSatisfy((total) => total > 0) })
    expect(await server.get('/api/v1/totals')).toMatchObject(totals)
    expect((await server.get('/api/internal/safety')).setAside).toMatchObject([{ isNews: true }])
    await expect.poll(() => server.output.stderr, SOON).toMatch(SET_ASIDE)
    expectNoStackTrace(server.output.stderr)
  }
  new ClaudeTranscript().prompt('Go').reply().write(home)
  await expect
    .poll(async () => (await follower.get('/api/v1/totals')).requestCount, SOON)
    .toBe(totals.requestCount + 1)
})

test("nobody but the lock's holder moves a damaged index", async () => {
  const { home, totals } = await onlyCopy({ hasBackup: true })
  overwrite(home, [1])
  const lock = new Database(join(dataOf(home), 'indexer.lock')).exec('begin immediate')
  const waiting = exported(home, 'totals')
  await expect.poll(() => existsSync(`${indexOf(home)}.suspect`), SOON).toBe(true)
  expect(existsSync(join(dataOf(home), 'damaged'))).toBe(false)
  lock.close()
  expect(await waiting).toMatchObject(totals)
})

test("a garbled lock file and a false alarm are harmless, and another program's database is left alone", async () => {
  const { home, totals } = simulated(1, 2)
  await answer(home, 'index')
  writeFileSync(join(dataOf(home), 'indexer.lock'), 'garbage'.repeat(100))
  writeFileSync(`${indexOf(home)}.suspect`, '')
  expect(await exported(home, 'totals')).toMatchObject(totals)
  expect(existsSync(join(dataOf(home), 'damaged'))).toBe(false)

  query(indexOf(home), 'select 1 from sessions')
  rmSync(indexOf(home))
  new Database(indexOf(home)).exec('create table recipes (name)').close()
  expect(await run(home, 'index')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('is not a Tidemark index'),
  })
})
