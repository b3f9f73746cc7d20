import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ClaudeTranscript } from '@tidemark/simulator'
import { WRITERS, writeSession } from '@tidemark/simulator/agents/all'
import { ORIGINAL } from '@tidemark/simulator/agents/story'
import { expect, test } from 'vitest'
import { withConnection } from '../../packages/store/src/database/connection.ts'
import { historyTables } from '../../packages/store/src/database/tables.ts'
import { homeWith, serveUntilEnd } from '../support/home.ts'
import {
  answer,
  backupsOf,
  dataOf,
  deleteBackups,
  deleteIndex,
  deleteSources,
  exported,
  flagsOf,
  indexOf,
  query,
  run,
  runWithRoom,
  SOON,
  simulated,
} from './support.ts'

const session = (seed) => new ClaudeTranscript({ seed }).prompt(`Task ${seed}`).reply()
const totalsOf = (...transcripts) => ClaudeTranscript.truthOf(transcripts).totals

function totalsFromBackupAlone(home) {
  rmSync(join(home, '.claude'), { recursive: true, force: true })
  deleteIndex(home)
  return exported(home, 'totals')
}

function copyOfIndex(home) {
  // Moves the log into the file.
  query(indexOf(home), 'select 1 from sessions')
  return readFileSync(indexOf(home))
}

test("every agent's history comes back, and every table that holds any", async () => {
  const home = homeWith()
  for (const writer of WRITERS) writeSession(writer, home, ORIGINAL)
  const [titled, titling] = [session(1).write(home), session(2)]
  titling.titleOf(titled, 'A title from another file').write(home)
  const look = async () => ({
    exports: [
      await exported(home, 'sessions'),
      await exported(home, 'requests'),
      await exported(home, 'facts'),
    ],
    // A batch holds any number of rows.
    rowCounts: withConnection(indexOf(home), 'read', historyTables)
      .filter((table) => table !== 'batches')
      .toSorted()
      .map((table) => [table, query(indexOf(home), `select count(*) from ${table}`)]),
  })
  await answer(home, 'index')
  for (const name of readdirSync(home)) if (name !== 'data') rmSync(join(home, name), { recursive: true })
  const before = await look()
  deleteIndex(home)
  expect(await look()).toEqual(before)
})

test('an append rewrites only a few pages of the backup, and a run that reads nothing none', async () => {
  const { home } = simulated(1, 30)
  const live = session(99).write(home)
  await answer(home, 'index')
  const [path] = backupsOf(home)
  const before = readFileSync(path)
  await answer(home, 'index')
  expect(readFileSync(path).equals(before)).toBe(true)

  live.reply().write(home)
  await answer(home, 'index')
  const after = readFileSync(path)
  const pageOf = (bytes, page) => bytes.subarray(page * 4096, (page + 1) * 4096)
  const pages = Array.from({ length: after.length / 4096 }, (_, page) => page)
  const changed = pages.filter((page) => !pageOf(after, page).equals(pageOf(before, page)))
  expect(pages.length).toBeGreaterThan(100)
  expect(changed.length).toSatisfy((count) => count > 0 && count < 25)
})

test.each([
  ['`tidemark index` has finished beside it', (home) => answer(home, 'index')],
  ['it has stopped', (_home, server) => server.stop()],
])('what a dashboard has read is backed up once %s', async (_name, finish) => {
  const [first, second] = [session(1), session(2)]
  const home = homeWith(first)
  const server = await serveUntilEnd(home, flagsOf(home))
  await server.indexed()
  const [backup] = backupsOf(home)
  expect(query(backup, 'select session_id from sessions')).toEqual([first.sessionId])
  second.write(home)
  await expect.poll(() => server.get('/api/v1/totals'), SOON).toMatchObject(totalsOf(first, second))
  await finish(home, server)

  const elsewhere = homeWith()
  cpSync(join(dataOf(home), 'backups'), join(dataOf(elsewhere), 'backups'), { recursive: true })
  expect(await exported(elsewhere, 'totals')).toMatchObject(totalsOf(first, second))
})

test('a dashboard that keeps running backs up by itself, also once its backup is deleted', async () => {
  const sessions = [1, 2, 3].map(session)
  const home = homeWith(sessions[0])
  const fastClock = join(home, 'fast-clock.cjs')
  writeFileSync(
    fastClock,
    `const now = performance.now.bind(performance)
    if (!require('node:worker_threads').isMainThread) performance.now = () => 100 * now()`,
  )
  const server = await serveUntilEnd(home, flagsOf(home), {
    NODE_OPTIONS: `--require ${JSON.stringify(fastClock)}`,
  })
  await server.indexed()
  const [path] = backupsOf(home)
  const countBackedUp = () => existsSync(path) && query(path, 'select count(*) from sessions')[0]
  sessions[1].write(home)
  await expect.poll(countBackedUp, SOON).toBe(2)
  rmSync(path)
  sessions[2].write(home)
  await expect.poll(countBackedUp, SOON).toBe(3)
})

test('an older index that is put back is joined with the fuller backup', async () => {
  const [grown, later] = [session(1), session(2)]
  const home = homeWith(grown)
  await answer(home, 'index')
  const older = copyOfIndex(home)
  grown.compact().reply().write(home)
  later.write(home)
  await answer(home, 'index')
  deleteSources(home)

  writeFileSync(indexOf(home), older)
  expect(await exported(home, 'totals')).toMatchObject(totalsOf(grown, later))
})

test('a backup that turns out to be garbled is made anew by the same run', async () => {
  const { home, totals } = simulated(1, 4)
  await answer(home, 'index')
  const [backup] = backupsOf(home)
  writeFileSync(backup, readFileSync(backup).fill(0xa5, 5 * 4096))
  session(99).write(home)
  expect(await run(home, 'index')).toMatchObject({ code: 0, stderr: '' })
  expect((await totalsFromBackupAlone(home)).requestCount).toBe(totals.requestCount + 1)
})

test.skipIf(process.platform === 'win32')(
  'a backup that does not fit fails `index`, stops no answer, and is made once there is room',
  async () => {
    const { home, totals } = simulated(1, 20)
    await answer(home, 'index')
    deleteBackups(home)
    const complaint = /The backup .* could not be updated: the disk is full/
    const { stdout, stderr } = await runWithRoom(home, 100_000, 'export', 'totals')
    expect([JSON.parse(stdout), stderr]).toMatchObject([totals, expect.stringMatching(complaint)])
    expect(await runWithRoom(home, 100_000, 'index')).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(complaint),
    })
    expect(backupsOf(home)).toEqual([])
    await answer(home, 'index')
    expect(await totalsFromBackupAlone(home)).toMatchObject(totals)
  },
)
