import { copyFileSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeSession } from '@tidemark/simulator/agents/all'
import {
  oldOpencode,
  opencode,
  OPENCODE_FOLDER,
  openDatabase,
  saveSession,
} from '@tidemark/simulator/agents/opencode'
import { pi } from '@tidemark/simulator/agents/pi'
import { FORK, FORK_ID, FORK_STEPS, ORIGINAL } from '@tidemark/simulator/agents/story'
import { writeFile } from '@tidemark/simulator/files'
import { readerFor } from '@tidemark/transcripts'
import { expect, onTestFinished, test } from 'vitest'
import { answersOf, scratchHome, sessionOf } from '../support/scratch-home.ts'
import { indexed, itemsOf, totalsOf } from './answers.ts'
import { loadFiles } from '../support/file-rows.ts'

const TOTALS = { input: 108_500, output: 1680, cached: 106_000 }

function withClient() {
  const scratch = scratchHome()
  const database = openDatabase(scratch.home)
  onTestFinished(() => void database.close())
  return { scratch, database, folder: join(scratch.home, OPENCODE_FOLDER) }
}

test('a closed database is left as it was, with no file beside it', async () => {
  const scratch = scratchHome()
  const path = writeSession(opencode, join(scratch.home, 'odd #1 ?%20'), ORIGINAL)
  scratch.options.sources = [{ path, agent: null, origin: 'default' }]
  const before = readFileSync(path)
  expect(totalsOf(await scratch.index())).toEqual(TOTALS)
  expect(readdirSync(join(path, '..'))).toEqual(['opencode.db'])
  expect(readFileSync(path).equals(before)).toBe(true)
})

function backUp(folder) {
  const backup = scratchHome()
  for (const name of ['opencode.db', 'opencode.db-wal'])
    copyFileSync(join(folder, name), backup.write(`${OPENCODE_FOLDER}/${name}`, ''))
  return backup
}

test('a backup with a log but no index of it is read only if the log is empty, and gains no file', async () => {
  const { database, folder } = withClient()
  saveSession(database, ORIGINAL)
  const unmerged = backUp(folder)
  expect(loadFiles(await unmerged.index())[0]?.error).toContain('a -wal file that has no -shm file')
  database.pragma('wal_checkpoint(truncate)')
  const merged = backUp(folder)
  expect(totalsOf(await merged.index())).toEqual(TOTALS)
  for (const { home } of [unmerged, merged])
    expect(readdirSync(join(home, OPENCODE_FOLDER))).toEqual(['opencode.db', 'opencode.db-wal'])
})

test('sessions without their messages are flagged until these arrive, but a new one is not', async () => {
  const { scratch, database } = withClient()
  const flags = async () => loadFiles(await scratch.index())[0]?.tally?.unknownTypes
  for (const telling of [ORIGINAL, FORK]) saveSession(database, telling)
  database.exec('delete from message')
  expect(await flags()).toEqual([['session without messages', 2]])
  saveSession(database, ORIGINAL)
  expect(await flags()).toEqual([['session without messages', 1]])
  database.exec("update session set title = 'New session - 2026-03-02' where id = 'ses_0002'")
  expect(await flags()).toEqual([])
})

test('parallel threads with the same times and contexts each count', async () => {
  const { scratch, database } = withClient()
  saveSession(database, ORIGINAL)
  for (const sessionId of ['sub1', 'sub2'])
    saveSession(database, { sessionId, steps: FORK_STEPS }, { parentId: 'ses_0001' })
  for (const sessionId of ['top1', 'top2'])
    saveSession(database, { sessionId, steps: FORK_STEPS.map((step) => ({ ...step, text: sessionId })) })
  expect(totalsOf(await scratch.index()).output).toBe(TOTALS.output + 4 * 180)
})

test('a reply whose output grows counts once', async () => {
  const { scratch, database } = withClient()
  saveSession(database, { sessionId: FORK_ID, steps: FORK_STEPS })
  await scratch.index()
  database.exec("update message set data = json_replace(data, '$.tokens.total', 8700), time_updated = 1")
  expect(totalsOf(await scratch.index())).toEqual({ input: 500, output: 200, cached: 8000 })
})

test('only the sessions that changed are read again, one batch at a time', () => {
  const { database, folder } = withClient()
  for (const telling of [ORIGINAL, FORK]) saveSession(database, telling)
  let cursor: string | null = null
  const readNext = () => {
    const reading = readerFor('opencode').read(join(folder, 'opencode.db'), cursor, 1)
    cursor = reading.cursor
    return [
      reading.events.filter((event) => event.type === 'session').map(({ sessionId }) => sessionId),
      reading.hasMore,
    ]
  }
  expect([readNext(), readNext(), readNext()]).toEqual([
    [['ses_0002'], true],
    [['ses_0001'], false],
    [[], false],
  ])
  database.exec("update part set time_updated = time_updated + 1 where session_id = 'ses_0001'")
  expect(readNext()).toEqual([['ses_0001'], false])
})

test('a locked database is named, stops nothing else, and is tried again though it has not changed', async () => {
  const { scratch, database } = withClient()
  saveSession(database, ORIGINAL)
  writeSession(pi, scratch.home, ORIGINAL)
  database.pragma('journal_mode = DELETE')
  database.exec('begin exclusive')
  const store = await scratch.index()
  expect(loadFiles(store).map(({ error }) => error)).toEqual([
    'Another program has locked it. Tidemark will try again.',
    null,
  ])
  expect(answersOf(store).sessions).toHaveLength(1)

  database.exec('rollback')
  await scratch.index()
  expect(loadFiles(store).map(({ error }) => error)).toEqual([null, null])
  expect(answersOf(store).sessions).toHaveLength(2)
})

test('a file that is no database is named, and the credentials beside it are not opened', async () => {
  const store = await indexed((home) => {
    writeFile(join(home, OPENCODE_FOLDER, 'opencode.db'), 'Shopping list: pears, twine and a long ladder')
    writeFile(join(home, OPENCODE_FOLDER, 'auth.json'), '{}')
  })
  expect(loadFiles(store).map(({ error }) => error)).toEqual(['Could not be read: it is not a database.'])
})

test("a subagent's session is a lane of its parent's", async () => {
  const { scratch, database } = withClient()
  saveSession(database, ORIGINAL)
  await scratch.index()
  saveSession(database, { sessionId: FORK_ID, steps: FORK_STEPS }, { parentId: 'ses_0001' })
  expect(sessionOf(await scratch.index(), 'ses_0001', 'opencode').lanes).toMatchObject([
    { lane: 'main', rounds: [{}] },
    {
      lane: 'ses_0002',
      requests: [{ contextTokens: 8500 }],
      entries: [{ kind: 'injected' }, { kind: 'reply' }],
    },
  ])
})

test('a session in both the storage folder and the database counts once', async () => {
  const store = await indexed((home) =>
    [oldOpencode, opencode].forEach((writer) => writeSession(writer, home, ORIGINAL)),
  )
  expect(totalsOf(store)).toEqual(TOTALS)
  expect(itemsOf(store, 'ses_0001', 'opencode')).toHaveLength(14)
})
