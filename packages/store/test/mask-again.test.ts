import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { MASKING_VERSION, openForReading, removeDatabase } from '@tidemark/store/database'
import { expect, test } from 'vitest'
import { RULE_SESSION_ID } from '../../../e2e/releases/fixture.ts'
import {
  execute,
  folderOfFirstRelease,
  folderWithEmptyIndex,
  overwritePages,
  pagesOf,
  query,
} from './support/data-folder.ts'
import { reading, transcriptsOf } from './support/sessions.ts'

const VALUE = 'Zq91xwombatquilt'
const [SECRET, MASKED] = [`DB_PASSWORD=${VALUE}`, 'DB_PASSWORD=[masked]']

/** With the secret in its rows, and in a free page. */
function firstReleaseWithSecret() {
  const folder = folderOfFirstRelease()
  execute(
    folder.index,
    `update batches set items = replace(items, 'medlar', '${SECRET}');
    create table deleted as select items from batches;
    drop table deleted`,
  )
  return folder
}

test('text that older rules let through is masked wherever it is stored, before any reader sees it', async () => {
  const folder = await folderWithEmptyIndex()
  const titleHints = [`${SECRET}1`, `${SECRET}2`].map((title) => ({ recordKey: 1, title }))
  await folder.save(reading('a', [3], { text: SECRET, titleHints }), reading('b', [1]))
  for (const path of [folder.index, ...folder.backups()]) execute(path, 'pragma application_id = 0')
  expect(openForReading(folder)).toBeNull()

  expect(await folder.write((store) => ['a', 'b'].flatMap((id) => transcriptsOf(store, id)))).toMatchObject([
    {
      items: [{ text: MASKED }],
      rounds: [{ summary: MASKED, focus: MASKED }],
      metadata: { customTitle: MASKED, laneLabels: { helper: MASKED } },
    },
    { items: [{ text: 'Words of b' }] },
  ])
  expect(query(folder.index, 'select title from title_hints')).toEqual([MASKED])
  expect(folder.filesHolding(VALUE)).toEqual([])
  expect(await folder.historyFromBackupAlone()).toEqual({ a: [3], b: [1] })
})

test('an upgrade masks the index of 0.1.0, its backup and its damaged copies, and keeps their rows', async () => {
  const folder = firstReleaseWithSecret()
  const [bytes, sessionCount] = [
    readFileSync(folder.index),
    query(folder.index, 'select count(*) from sessions'),
  ]
  const [backup, damaged, headless] = [
    'backups/schema-3.db',
    'damaged/20260101T000000000Z/index.db',
    'damaged/20260102T000000000Z/index.db',
    'damaged/20260102T000000000Z/index.db-wal',
    'backups/unfinished.db',
  ].map((name) => folder.addFile(name, bytes))
  overwritePages(damaged, pagesOf(damaged, 'usage_sums'))
  overwritePages(headless, [1])
  expect(folder.filesHolding(VALUE)).toHaveLength(6)

  const transcripts = await folder.write((store) => transcriptsOf(store, RULE_SESSION_ID))
  expect(JSON.stringify(transcripts)).toContain(`Never rename the ${MASKED}`)
  expect(folder.filesHolding(VALUE)).toEqual([])
  for (const path of [folder.index, backup, damaged])
    expect(query(path, 'select count(*) from sessions')).toEqual(sessionCount)
})

test('what is added after going back to 0.1.0, or comes in from its backup, is masked too', async () => {
  const folder = firstReleaseWithSecret()
  const unmasked = readFileSync(folder.index)
  await folder.write()
  folder.putBack(readFileSync(join(folder.dataDir, 'backups/schema-3.db')))
  execute(folder.index, `update round_sightings set focus = '${SECRET}'`)
  await folder.write()
  expect(folder.filesHolding(VALUE)).toEqual([])

  removeDatabase(folder.index)
  folder.deleteBackups()
  folder.addFile('backups/schema-3.db', unmasked)
  expect(JSON.stringify(await folder.write((store) => transcriptsOf(store, RULE_SESSION_ID)))).toContain(
    MASKED,
  )
  expect(folder.filesHolding(VALUE)).toEqual([])
})

test("writing to a later release's index tells that release to mask again", async () => {
  const folder = await folderWithEmptyIndex()
  await folder.write()
  execute(folder.index, `pragma application_id = ${MASKING_VERSION + 1}`)
  await folder.save(reading('a', [1]))
  for (const path of [folder.index, ...folder.backups()])
    expect(query(path, 'pragma application_id')).toEqual([MASKING_VERSION])
})
