import { readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { findCorruption, openForReading, removeDatabase, withConnection } from '@tidemark/store/database'
import { ForgottenList } from '@tidemark/store/upkeep'
import { expect, test } from 'vitest'
import {
  dataFolder,
  FIRST_RELEASE,
  folderOfFirstRelease,
  folderWithEmptyIndex,
  query,
  SCHEMA,
} from './support/data-folder.ts'
import { familyOf, reading } from './support/sessions.ts'

const addView = (name) => `create view ${name} as select 1;`
const backupNames = (folder) => folder.backups().map((path) => basename(path))

/** What release 0.1.0 itself exported: each session's id and agent, and each round's id and session. */
function recordedByFirstRelease() {
  const recorded = JSON.parse(readFileSync(join(FIRST_RELEASE, 'recorded.json'), 'utf8'))
  const firstTwoFields = (line) => line.split(' | ').slice(0, 2)
  return { sessions: recorded.sessions.map(firstTwoFields), rounds: recorded.rounds.map(firstTwoFields) }
}

/** In plain SQL, and only the columns that 0.1.0 has, so that it reads the index before and after. */
const storedRows = (path) =>
  query(
    path,
    `select json_array(path, agent, session_id, metadata, kind, row) from (
       select id >> 27 as transcript, 'batch' as kind, json_array(requests, hex(item_hashes), items) as row from batches
       union all select id >> 27, 'round', json_array(record_id, lane, at_ms, trigger, summary, focus) from round_sightings)
     join (select transcripts.id, path, sessions.agent, session_id, metadata from transcripts
       join files on files.id = file_id join sessions on key = session_key) on id = transcript
     order by 1`,
  )

test('the index of 0.1.0 is migrated with every row, and is kept as it was', async () => {
  const folder = folderOfFirstRelease()
  const before = storedRows(folder.index)
  expect(openForReading(folder)).toBeNull()

  const { sessions, rounds } = recordedByFirstRelease()
  const roundsLoaded = await folder.write((store) =>
    sessions.flatMap(([id, agent]) =>
      familyOf(store, id, agent).flatMap(({ sessionId, transcripts }) =>
        transcripts.flatMap((transcript) => transcript.rounds.map(({ recordId }) => [recordId, sessionId])),
      ),
    ),
  )
  expect(roundsLoaded).toEqual(expect.arrayContaining(rounds))
  expect(before.length).toBeGreaterThanOrEqual(sessions.length + rounds.length)
  expect(backupNames(folder)).toEqual([`schema-${SCHEMA}.db`, 'schema-3.db'])
  for (const path of [folder.index, ...folder.backups()]) {
    expect(storedRows(path)).toEqual(before)
    expect(withConnection(path, 'read', findCorruption)).toBeNull()
  }
  expect(query(folder.backups()[1], 'select count(*) from __drizzle_migrations')).toEqual([3])
})

test('a migrated index has the schema of a new one', async () => {
  const [migrated, fresh] = [folderOfFirstRelease(), dataFolder()]
  for (const folder of [migrated, fresh]) await folder.write()
  const schemaOf = ({ index }) => query(index, 'select sql from sqlite_schema order by name')
  expect(schemaOf(migrated)).toEqual(schemaOf(fresh))
})

test("a lost index comes back from 0.1.0's weekly backup", async () => {
  const folder = folderOfFirstRelease()
  const before = storedRows(folder.index)
  folder.addFile('backups/schema-3.db', readFileSync(folder.index))
  removeDatabase(folder.index)
  await folder.write()
  const sessionsOf = (rows) => new Set(rows.map((row) => JSON.parse(row).slice(0, 4).join()))
  expect(sessionsOf(storedRows(folder.index))).toEqual(sessionsOf(before))
})

test('what 0.1.0 was told to forget is still on the list', () => {
  const list = new ForgottenList(folderOfFirstRelease().dataDir)
  const isListed = (sessionId) => list.hasSession({ agent: 'claude-code', sessionId })
  expect(
    ['0f000000-0000-4000-8000-000000000002', '0a000000-0000-4000-8000-000000000001'].map(isListed),
  ).toEqual([true, false])
})

test('what is saved after going back to the earlier release is joined with what the later one had', async () => {
  const folder = await folderWithEmptyIndex()
  await folder.save(reading('a', [1]))
  const later = folder.inLaterRelease(addView('orchards'))
  await later.save(reading('b', [1]))

  folder.putBack(readFileSync(join(folder.dataDir, `backups/schema-${SCHEMA}.db`)))
  await folder.save(reading('c', [1, 2]))
  expect(await folder.history()).toEqual({ a: [1], c: [1, 2] })
  expect(await later.history()).toEqual({ a: [1], b: [1], c: [1, 2] })
})

test('the copy that precedes a migration does not replace a fuller backup', async () => {
  const folder = await folderWithEmptyIndex()
  await folder.save(reading('a', [1]))
  const older = readFileSync(folder.index)
  await folder.save(reading('b', [1]))
  folder.putBack(older)
  const later = folder.inLaterRelease(addView('orchards'))
  expect(await later.history()).toEqual({ a: [1], b: [1] })
  expect(backupNames(folder)).toEqual([`schema-${SCHEMA + 1}.db`, `schema-${SCHEMA}.db`])
})

test('a migration that fails changes nothing', async () => {
  const folder = await folderWithEmptyIndex()
  await folder.save(reading('a', [1]))
  const failing = folder.inLaterRelease('delete from batches;', 'select no_such_function();')
  await expect(failing.write()).rejects.toThrow('no_such_function')
  folder.deleteBackups()
  expect(await folder.history()).toEqual({ a: [1] })
})

test('only the three latest schemas are kept', async () => {
  const folder = await folderWithEmptyIndex()
  await folder.write()
  const migrations = ['a', 'b', 'c'].map(addView)
  for (const count of [1, 2, 3]) await folder.inLaterRelease(...migrations.slice(0, count)).write()
  expect(backupNames(folder)).toEqual([3, 2, 1].map((added) => `schema-${SCHEMA + added}.db`))
})
