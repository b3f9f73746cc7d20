import {
  closeSync,
  cpSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
  writeSync,
} from 'node:fs'
import { join } from 'node:path'
import { ClaudeTranscript } from '@tidemark/simulator'
import Database from 'better-sqlite3'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { homeWith, serveUntilEnd } from '../support/home.ts'
import { removeFolder, scratchFolder } from '../support/tidemark.ts'
import {
  addSimulated,
  answer,
  dataOf,
  deleteBackups,
  deleteSources,
  expectNoStackTrace,
  exported,
  flagsOf,
  indexOf,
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

const original = { home: scratchFolder(), savedDataDir: scratchFolder() }

beforeAll(async () => {
  const { home } = original
  original.totals = addSimulated(home, 3, 12)
  await answer(home, 'index')
  deleteSources(home)
  original.sessions = await exported(home, 'sessions')
  // Moves the log into the file, where the damage will be.
  query(indexOf(home), 'select 1 from sessions')
  cpSync(dataOf(home), original.savedDataDir, { recursive: true })
})
afterAll(() => [original.home, original.savedDataDir].forEach(removeFolder))

/** A home whose index is the only copy of its sessions. In another place, a command would first record new folders. */
function onlyCopy({ hasBackup }) {
  const { home, savedDataDir } = original
  removeFolder(home)
  cpSync(savedDataDir, dataOf(home), { recursive: true })
  if (!hasBackup) deleteBackups(home)
  return original
}

test.each([
  ['its header is overwritten', (home) => overwrite(home, [1])],
  [
    'a page of sessions has lost its end',
    (home) => overwrite(home, pagesOf(home, 'sessions'), PAGE_BYTES - 200),
  ],
  ['its list of files is lost', (home) => overwrite(home, pagesOf(home, 'files'))],
])(
  'when %s, the index is set aside as it was, and the backup makes a new one whole',
  async (_name, damage) => {
    const { home, sessions } = onlyCopy({ hasBackup: true })
    damage(home)
    const damaged = readFileSync(indexOf(home))
    const { stdout, stderr } = await run(home, 'export', 'sessions')
    expect(stderr).toMatch(SET_ASIDE)
    expect(stderr).toMatch(/the backup of \d{4}-\d\d-\d\d/)
    expect(JSON.parse(stdout)).toEqual(sessions)
    expect(setAsideOf(home).map((path) => readFileSync(path).equals(damaged))).toEqual([true])
  },
)

test('a deleted index comes back from its backup, and is not called damaged', async () => {
  const { home, sessions } = onlyCopy({ hasBackup: true })
  rmSync(indexOf(home))
  const { stdout, stderr } = await run(home, 'export', 'sessions')
  expect(stderr).toMatch(/has been rebuilt. It had been emptied or deleted.*the backup of \d{4}/)
  expect(stderr).not.toContain('was damaged')
  expect(JSON.parse(stdout)).toEqual(sessions)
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
  const { home, sessions } = onlyCopy({ hasBackup: false })
  overwrite(home, pagesOf(home, 'usage_sums'))
  const { stdout, stderr } = await run(home, 'export', 'sessions')
  expect(stderr).toContain('All of its history could still be read')
  expect(JSON.parse(stdout)).toEqual(sessions)

  rmSync(join(dataOf(home), 'damaged'), { recursive: true })
  expect((await run(home, 'index')).stderr).toBe('')
})

const change = (home, sql) => new Database(indexOf(home)).exec(sql).close()

test('doctor finds a lost page that no query has met, and says what it may have cost', async () => {
  const { home, sessions } = onlyCopy({ hasBackup: true })
  overwrite(home, pagesOf(home, 'batches').slice(0, 1))
  expect(await answer(home, 'doctor')).toMatch(/^warn .*set aside.*the backup of.*may be missing/m)
  expect(await exported(home, 'sessions')).toEqual(sessions)
})

test.each([
  ['a batch', "update batches set requests = '{' || requests"],
  ["a session's details", "update transcripts set metadata = '{' || metadata"],
])('%s whose JSON is garbled is damage, which the backup mends', async (_name, garbling) => {
  const { home, sessions } = onlyCopy({ hasBackup: true })
  change(home, `${garbling}; update sessions set first_pass_stamp = null`)
  const { stdout, stderr } = await run(home, 'export', 'sessions')
  expect(stderr).toMatch(SET_ASIDE)
  expect(JSON.parse(stdout)).toEqual(sessions)
})

test('two running servers recover from damage that a page meets, and say so', async () => {
  const { home, totals } = onlyCopy({ hasBackup: false })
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
  const { home, totals } = onlyCopy({ hasBackup: true })
  overwrite(home, [1])
  const lock = new Database(join(dataOf(home), 'indexer.lock')).exec('begin immediate')
  const waiting = exported(home, 'totals')
  await expect.poll(() => existsSync(`${indexOf(home)}.suspect`), SOON).toBe(true)
  expect(existsSync(join(dataOf(home), 'damaged'))).toBe(false)
  lock.close()
  expect(await waiting).toMatchObject(totals)
})

test("another program's database is refused with a message", async () => {
  const home = homeWith()
  mkdirSync(dataOf(home))
  change(home, 'create table recipes (name)')
  expect(await run(home, 'index')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('is not a Tidemark index'),
  })
})
