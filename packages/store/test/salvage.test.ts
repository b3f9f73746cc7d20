import { readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { indexPath, markSuspect } from '@tidemark/store/database'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  copiesOf,
  execute,
  folderWithEmptyIndex,
  overwritePages,
  PAGE_BYTES,
  pagesOf,
  query,
} from './support/data-folder.ts'
import { familyOf, reading, turns } from './support/sessions.ts'

/** Enough for several pages of batches. */
const IDS = turns(1, 24).map((number) => `s${number}`)
const HISTORY = Object.fromEntries(IDS.map((id) => [id, [1, 2, 3]]))

const backedUpFolder = copiesOf((folder) =>
  folder.save(...IDS.map((id) => reading(id, [1, 2, 3], { text: 'word '.repeat(30) }))),
)

async function filledFolder({ hasBackup }) {
  const folder = await backedUpFolder()
  if (!hasBackup) folder.deleteBackups()
  return folder
}

const notesOf = (folder) => folder.setAside().map(({ note }) => note)
const wipe = (index, table, keptBytes) => overwritePages(index, pagesOf(index, table), keptBytes)

test.each([
  ['its header is overwritten', (index) => overwritePages(index, [1])],
  ['it is cut in half', (index) => truncateSync(index, statSync(index).size / 2 + 100)],
  ...['sqlite_schema', 'files', 'sessions', 'transcripts', 'batches'].map((table) => [
    `it is cut inside a page of ${table}`,
    (index) => truncateSync(index, pagesOf(index, table).at(-1) * PAGE_BYTES - PAGE_BYTES / 2),
  ]),
  ...['sqlite_schema', '__drizzle_migrations'].map((table) => [
    `the rows of ${table} are wiped`,
    (index) => wipe(index, table, 200),
  ]),
])(
  'when %s, the index is set aside as it was, and the backup makes a new one whole',
  async (_name, damage) => {
    const folder = await filledFolder({ hasBackup: true })
    damage(folder.index)
    const damaged = readFileSync(folder.index)
    expect(await folder.history()).toEqual(HISTORY)
    expect(notesOf(folder)).toEqual([expect.stringMatching(/the backup of \d{4}-\d\d-\d\d/)])
    expect(readFileSync(indexPath(folder.setAside()[0].folder)).equals(damaged)).toBe(true)
  },
)

test.each([
  ['a deleted', rmSync],
  ['an emptied', truncateSync],
])('%s index comes back from its backup, which no new index replaces', async (_name, lose) => {
  const folder = await filledFolder({ hasBackup: true })
  lose(folder.index)
  expect(await folder.history()).toEqual(HISTORY)
  expect(folder.setAside()).toMatchObject([
    { wasEmpty: true, note: expect.stringMatching(/emptied or deleted.*the backup of/) },
  ])
  expect(query(folder.backups()[0], 'select count(*) from sessions')).toEqual([IDS.length])
})

test('an emptied index with no backup is reported', async () => {
  const folder = await filledFolder({ hasBackup: false })
  truncateSync(folder.index)
  expect(await folder.history()).toEqual({})
  expect(notesOf(folder)).toEqual([expect.stringMatching(/emptied or deleted.*no backup/)])
})

test.each([
  ['overwritten', (index) => wipe(index, '__drizzle_migrations', 0)],
  ['wiped', (index) => wipe(index, '__drizzle_migrations', 200)],
  ['empty', (index) => execute(index, 'delete from __drizzle_migrations')],
  [
    'wiped, and it has a column that this version lacks',
    (index) => {
      execute(index, 'alter table batches add column later')
      wipe(index, '__drizzle_migrations', 200)
    },
  ],
])('no history is lost when its list of migrations is %s', async (_name, damage) => {
  const folder = await filledFolder({ hasBackup: false })
  damage(folder.index)
  expect([await folder.history(), folder.setAside().length]).toEqual([HISTORY, 1])
})

test('a migration whose time is garbled is known by its hash', async () => {
  const folder = await filledFolder({ hasBackup: false })
  wipe(folder.index, '__drizzle_migrations', PAGE_BYTES - 4)
  expect([await folder.history(), folder.setAside()]).toEqual([HISTORY, []])
})

test('damage to what can be worked out again costs nothing, even with no backup', async () => {
  const folder = await folderWithEmptyIndex()
  await folder.save(reading('a', [1]), reading('b', [1, 2], { keyPrefix: 'a' }))
  folder.deleteBackups()
  wipe(folder.index, 'request_holders', 0)
  expect(await folder.write((store) => familyOf(store, 'a').length)).toBe(2)
  expect(notesOf(folder)).toEqual(['All of its history could still be read, and is in the new index.'])
})

test.each([0, 2, -1])(
  'with no backup, losing page %i of the batches costs only the batches on it',
  async (place) => {
    const folder = await filledFolder({ hasBackup: false })
    const page = pagesOf(folder.index, 'batches').at(place)
    const [lostCount] = query(folder.index, `select ncell from dbstat where pageno = ${Number(page)}`)
    overwritePages(folder.index, [page])
    await folder.write()
    expect(query(folder.index, 'select count(*) from batches')).toEqual([IDS.length - lostCount])
    expect(notesOf(folder)).toEqual([expect.stringMatching(/no backup.*may be missing/)])
  },
)

test.each([
  ['sessions', 'session_id'],
  ['files', 'path'],
])('a row of %s whose name ends in zeros does not become a second one', async (table, column) => {
  const folder = await folderWithEmptyIndex()
  await folder.save(reading('a', [1, 2]))
  execute(folder.index, `update ${table} set ${column} = ${column} || char(0)`)
  wipe(folder.index, 'request_holders', 0)
  markSuspect(folder.dataDir)
  expect(await folder.history()).toEqual({ a: [1, 2] })
})

test('the backup and the damaged index each supply what the other lacks', async () => {
  const folder = await folderWithEmptyIndex()
  await folder.save(reading('old', [1], { text: 'Go '.repeat(5000) }))
  const [backup] = folder.backups()
  const earlierBackup = readFileSync(backup)
  await folder.save(reading('old', [2]), reading('recent', [1]))
  writeFileSync(backup, earlierBackup)
  // The first four bytes chain the pages of a long value, so SQLite's own check passes.
  overwritePages(folder.index, pagesOf(folder.index, 'batches', 'overflow').slice(1, 2), 4)
  expect(query(folder.index, 'pragma integrity_check')).toEqual(['ok'])
  expect(await folder.history()).toEqual({ old: [1, 2], recent: [1] })
})

test('random damage never changes the history', async () => {
  const folder = await filledFolder({ hasBackup: true })
  const sound = readFileSync(folder.index)
  const pages = fc.array(fc.noBias(fc.integer({ min: 2, max: sound.length / PAGE_BYTES })), { minLength: 3 })
  for (const damaged of await fc.sample(pages, { seed: 4, numRuns: Number(process.env.FAULT_RUNS ?? 4) })) {
    folder.putBack(sound)
    overwritePages(folder.index, damaged)
    markSuspect(folder.dataDir)
    expect(await folder.history(), damaged.join()).toEqual(HISTORY)
  }
})
