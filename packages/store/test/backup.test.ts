import { readFileSync, rmSync, statSync, truncateSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { removeDatabase } from '@tidemark/store/database'
import { loadFile } from '@tidemark/store/sightings'
import { isBackupBehind, isBackupDamaged } from '@tidemark/store/upkeep'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  execute,
  folderWithEmptyIndex,
  overwritePages,
  PAGE_BYTES,
  pagesOf,
  query,
} from './support/data-folder.ts'
import { familyOf, reading, save, turns } from './support/sessions.ts'

test('all that each finished run has saved survives the loss of the index', async () => {
  const folder = await folderWithEmptyIndex()
  await folder.save(reading('a', [1, 2]), reading('b', [1]))
  await folder.save(
    reading('a', [3]),
    reading('c', [1], { titleHints: [{ recordKey: 1, title: 'A title' }] }),
  )
  expect(await folder.historyFromBackupAlone()).toEqual({ a: [1, 2, 3], b: [1], c: [1] })
  expect(query(folder.index, 'select title from title_hints')).toEqual(['A title'])
})

test('the backup is behind from a change until the next update', async () => {
  const folder = await folderWithEmptyIndex()
  await folder.write((store) => {
    expect(isBackupBehind(store, folder)).toBe(false)
    save(store, reading('a', [1]))
    expect(isBackupBehind(store, folder)).toBe(true)
  })
  expect(await folder.write((store) => isBackupBehind(store, folder))).toBe(false)
})

test("a backup that is put in the index's place still knows forks from strangers", async () => {
  const folder = await folderWithEmptyIndex()
  await folder.save(reading('a', [1]), reading('b', [1, 2], { keyPrefix: 'a' }), reading('c', [1]))
  folder.putBack(readFileSync(folder.backups()[0]))
  expect(await folder.write((store) => ['a', 'c'].map((id) => familyOf(store, id).length))).toEqual([2, 1])
})

test('an older index that is put back is joined with the backup, and a file that gained rows is read again', async () => {
  const folder = await folderWithEmptyIndex()
  await folder.save(reading('a', [1]), reading('same', [1]))
  const older = readFileSync(folder.index)
  await folder.save(reading('a', [2, 3]), reading('b', [1]))
  folder.putBack(older)
  const isDue = (store) => ['a', 'same'].map((id) => loadFile(store, `/agent/app/${id}.jsonl`).stamp === null)
  expect(await folder.write(isDue)).toEqual([true, false])
  expect(await folder.historyFromBackupAlone()).toEqual({ a: [1, 2, 3], b: [1], same: [1] })
})

test("so is one that is copied over a killed process's index, beside its log", async () => {
  const folder = await folderWithEmptyIndex()
  await folder.save(reading('a', [1]))
  const older = readFileSync(folder.index)
  await folder.save(reading('b', [1]))
  const log = await folder.write((store) => {
    save(store, reading('c', [1]))
    return readFileSync(`${folder.index}-wal`)
  })
  expect(log.length).toBeGreaterThan(0)
  folder.putBack(older)
  folder.addFile('index.db-wal', log)
  const history = { a: [1], b: [1], c: [1] }
  expect([await folder.history(), await folder.historyFromBackupAlone()]).toEqual([history, history])
})

test.each([
  ['the same reader', { readerVersion: 1 }],
  ['a later reader with other keys', { readerVersion: 2, keyPrefix: 'new' }],
])(
  'an index and a backup that each have records of their own, by %s, give their union',
  async (_name, reader) => {
    const folder = await folderWithEmptyIndex()
    await folder.save(reading('both', [1, 2, 3]), reading('index', [1]))
    const older = readFileSync(folder.index)
    removeDatabase(folder.index)
    folder.deleteBackups()
    // A new history begins, with a transcript that has lost its start.
    await folder.save(reading('backup', [1]), reading('both', [3, 4], reader))
    folder.putBack(older)
    const union = { both: [1, 2, 3, 4], index: [1], backup: [1] }
    expect([await folder.history(), await folder.historyFromBackupAlone()]).toEqual([union, union])
  },
)

test('no order of appends, deletions and restorings loses or doubles a row', async () => {
  const step = fc.constantFrom('append', 'append', 'new', 'copy', 'put back', 'lose index', 'lose backup')
  const numRuns = Number(process.env.FAULT_RUNS ?? 2)
  for (const steps of await fc.sample(fc.array(step, { minLength: 10, maxLength: 10 }), {
    seed: 3,
    numRuns,
  })) {
    const folder = await folderWithEmptyIndex()
    const expected = { s0: [1] }
    await folder.save(reading('s0', [1]))
    let older = readFileSync(folder.index)
    for (const each of steps) {
      if (each === 'new') expected[`s${Object.keys(expected).length}`] = []
      const [id, numbers] = Object.entries(expected).at(-1)
      if (each === 'new' || each === 'append')
        await folder.save(reading(id, [numbers.push(numbers.length + 1)]))
      else if (each === 'copy') older = readFileSync(folder.index)
      else if (each === 'put back') folder.putBack(older)
      else if (each === 'lose index') removeDatabase(folder.index)
      else folder.deleteBackups()
      expect(await folder.history(), steps.join()).toEqual(expected)
    }
  }
})

test.each([
  ['deleted', rmSync],
  ['emptied', truncateSync],
  ['cut in half', (path) => truncateSync(path, statSync(path).size / 2)],
  [
    'garbled past its first pages',
    (path) => writeFileSync(path, readFileSync(path).fill(0xa5, 5 * PAGE_BYTES)),
  ],
  ['short of a row', (path) => execute(path, 'delete from batches')],
])('a backup that is %s is made anew by the next run', async (_name, spoil) => {
  const folder = await folderWithEmptyIndex()
  await folder.save(reading('a', turns(1, 3)))
  spoil(folder.backups()[0])
  await folder.save(reading('b', [1]))
  expect(await folder.historyFromBackupAlone()).toEqual({ a: [1, 2, 3], b: [1] })
})

test('an index that has lost rows gets them back, and does not pass the loss on', async () => {
  const folder = await folderWithEmptyIndex()
  await folder.save(reading('a', [1, 2]))
  execute(folder.index, 'delete from batches')
  await folder.save(reading('b', [1]))
  expect(await folder.history()).toEqual({ a: [1, 2], b: [1] })
})

test.each(['index', 'backup'])('the weekly check mends the %s from the other', async (spoilt) => {
  const folder = await folderWithEmptyIndex()
  await folder.save(reading('a', [1, 2]))
  const path = spoilt === 'index' ? folder.index : folder.backups()[0]
  overwritePages(path, pagesOf(path, 'batches'))
  const isDamageFound = async (days) => {
    const then = new Date(Date.now() - days * 86_400_000)
    utimesSync(join(folder.dataDir, 'indexer.lock'), then, then)
    await folder.write()
    return spoilt === 'index' ? folder.setAside().length > 0 : !isBackupDamaged(folder)
  }
  expect([await isDamageFound(6), await isDamageFound(8)]).toEqual([false, true])
  expect(await folder.historyFromBackupAlone()).toEqual({ a: [1, 2] })
})
