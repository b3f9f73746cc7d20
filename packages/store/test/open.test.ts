import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  closeStore,
  explainFailure,
  isSuspect,
  markSuspect,
  noteFailure,
  openForReading,
  prepareDataDir,
  reopenIfReplaced,
} from '@tidemark/store/database'
import { expect, test } from 'vitest'
import {
  dataFolder,
  execute,
  folderWithEmptyIndex,
  overwritePages,
  PAGE_BYTES,
  pagesOf,
  scratchFolder,
} from './support/data-folder.ts'
import { historyOf, reading } from './support/sessions.ts'

test('a reader gets nothing until a writer has made the index, and then what was saved', async () => {
  const folder = dataFolder()
  expect([openForReading(folder), readdirSync(folder.dataDir)]).toEqual([null, []])
  await folder.save(reading('a', [1, 2]))
  const reader = openForReading(folder)
  expect(historyOf(reader)).toEqual({ a: [1, 2] })
  expect(() => reader.$client.exec('delete from files')).toThrow('readonly')
  closeStore(reader)
})

test.skipIf(process.platform === 'win32')(
  'only their owner may read the folder, the index and its backup',
  async () => {
    const folder = dataFolder(join(scratchFolder(), 'data'))
    prepareDataDir(folder.dataDir)
    await folder.write()
    const modes = [folder.dataDir, folder.index, ...folder.backups()].map(
      (path) => statSync(path).mode & 0o777,
    )
    expect(modes).toEqual([0o700, 0o600, 0o600])
  },
)

test("a file in the data folder's place is named", () => {
  const path = dataFolder().addFile('data', '')
  expect(() => prepareDataDir(path)).toThrow(`The data folder ${path} is not a folder.`)
})

const LATER_MIGRATION = "insert into __drizzle_migrations values ('later', 9999999999999)"

test.each([
  ['a newer index', 'made by a newer version', ({ index }) => execute(index, LATER_MIGRATION)],
  [
    'a damaged newer index',
    'made by a newer version',
    ({ index }) => {
      execute(index, LATER_MIGRATION)
      // The first row lies at the page's end.
      overwritePages(index, pagesOf(index, '__drizzle_migrations'), PAGE_BYTES - 100)
    },
  ],
  [
    'an index with a migration that no release has',
    'made by an unreleased build',
    ({ index }) =>
      execute(index, "update __drizzle_migrations set hash = 'other', created_at = 1 where rowid = 4"),
  ],
  ...[false, true].map((isDamaged) => [
    `another program's ${isDamaged ? 'damaged ' : ''}database`,
    'is not a Tidemark index',
    ({ index, putBack }) => {
      putBack('')
      execute(index, 'create table recipes (name)')
      if (isDamaged) overwritePages(index, pagesOf(index, 'recipes'))
    },
  ]),
])('%s is refused untouched', async (_name, message, change) => {
  const folder = await folderWithEmptyIndex()
  await folder.save(reading('a', [1]))
  change(folder)
  const bytes = readFileSync(folder.index)
  expect(() => openForReading(folder)).toThrow(message)
  await expect(folder.write()).rejects.toThrow(message)
  expect([readFileSync(folder.index).equals(bytes), folder.setAside()]).toEqual([true, []])
})

test.skipIf(process.platform === 'win32')(
  'a reader reports damage and moves nothing; one that stays open gets the recovered index',
  async () => {
    const folder = await folderWithEmptyIndex()
    await folder.save(reading('a', [1]))
    const reader = openForReading(folder)
    expect(reopenIfReplaced(reader, folder)).toBe(reader)
    writeFileSync(folder.index, readFileSync(folder.index).fill(0, 0, PAGE_BYTES))
    expect([openForReading(folder), isSuspect(folder.dataDir), folder.setAside()]).toEqual([null, true, []])

    await folder.save(reading('b', [1]))
    const reopened = reopenIfReplaced(reader, folder)
    expect([historyOf(reopened), isSuspect(folder.dataDir)]).toEqual([{ a: [1], b: [1] }, false])
    closeStore(reopened)
  },
)

test('a false alarm is harmless', async () => {
  const folder = await folderWithEmptyIndex()
  await folder.save(reading('a', [1]))
  markSuspect(folder.dataDir)
  expect(await folder.history()).toEqual({ a: [1] })
  expect([isSuspect(folder.dataDir), existsSync(join(folder.dataDir, 'damaged'))]).toEqual([false, false])
})

test('a SyntaxError from anything but a stored value is not taken for damage', () => {
  const dataDir = scratchFolder()
  const error = new SyntaxError('Invalid regular expression: /(/')
  expect([noteFailure(dataDir, error), explainFailure(dataDir, error), readdirSync(dataDir)]).toEqual([
    false,
    error.message,
    [],
  ])
})
