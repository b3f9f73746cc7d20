import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { projectKey, spellingKey } from '@tidemark/analysis/sessions'
import { indexPath, markSuspect, removeDatabase } from '@tidemark/store/database'
import { findSession, loadFile } from '@tidemark/store/sightings'
import {
  findRelatives,
  isForgottenFile,
  listAsForgotten,
  purgeCopies,
  purgeIndex,
} from '@tidemark/store/upkeep'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { RULE, RULE_SESSION_ID } from '../../../e2e/releases/fixture.ts'
import {
  copiesOf,
  folderOfFirstRelease,
  folderWithEmptyIndex,
  overwritePages,
  pagesOf,
  query,
  SCHEMA,
} from './support/data-folder.ts'
import { AGENT, historyOf, reading, recordKeyOf, save } from './support/sessions.ts'

const WORD = 'wombatquilt'
const [gone, kept] = [reading('gone', [1, 2, 3], { text: WORD }), reading('kept', [1])]

const named = (...ids) => ({
  sessions: ids.map((sessionId) => ({ agent: AGENT, sessionId })),
  projectKeys: [],
})

/** Returns the copies that could not be purged. */
const forget = (folder, what) =>
  folder.write((store) => {
    listAsForgotten(store, what)
    expect(purgeIndex(store)).toBe(true)
    return purgeCopies(store, folder)
  })

const filledFolder = copiesOf((folder) => folder.save(gone, kept))

test('no byte of the session is left, and even a rebuilt index keeps it out, with its title and its copies', async () => {
  const folder = await filledFolder()
  const titling = reading('titling', [1], {
    titleHints: [{ recordKey: recordKeyOf('gone', 2), title: WORD }],
  })
  await folder.save(titling)
  expect(folder.filesHolding(WORD)).toEqual([`backups/schema-${SCHEMA}.db`, 'index.db'])
  expect(await forget(folder, named('gone'))).toEqual([])
  expect([folder.filesHolding(WORD), folder.filesHolding('gone.jsonl')]).toEqual([[], []])

  removeDatabase(folder.index)
  folder.deleteBackups()
  await folder.save(gone, kept, titling, reading('gone', [4], { text: WORD, path: '/elsewhere/copy.jsonl' }))
  expect([await folder.history(), folder.filesHolding(WORD)]).toEqual([{ kept: [1], titling: [1] }, []])
  expect(await folder.write((store) => isForgottenFile(store, '/elsewhere/copy.jsonl'))).toBe(true)
})

test('forgetting any sessions leaves exactly the others, whichever files they share', async () => {
  const ids = ['a', 'b', 'c', 'd', 'e']
  const plan = fc.record({ forgotten: fc.subarray(ids, { minLength: 1 }), inDatabase: fc.subarray(ids) })
  for (const { forgotten, inDatabase } of await fc.sample(plan, { seed: 2, numRuns: 4 })) {
    const folder = await folderWithEmptyIndex()
    const readingsOf = (turn) =>
      ids.map((id) =>
        reading(id, [turn], { text: WORD + id, ...(inDatabase.includes(id) && { path: '/agent/all.db' }) }),
      )
    await folder.save(...readingsOf(3))
    await forget(folder, named(...forgotten))
    await folder.save(...readingsOf(4))
    const others = ids.filter((id) => !forgotten.includes(id))
    expect(await folder.history()).toEqual(Object.fromEntries(others.map((id) => [id, [3, 4]])))
    expect(ids.filter((id) => folder.filesHolding(WORD + id).length > 0)).toEqual(others)
  }
})

test('what is saved after a purge, on the same connection, reaches the backup', async () => {
  const folder = await filledFolder()
  await folder.write((store) => {
    listAsForgotten(store, named('gone'))
    purgeIndex(store)
    save(store, reading('later', [1]))
  })
  expect(await folder.historyFromBackupAlone()).toEqual({ kept: [1], later: [1] })
})

test('a project goes with its later sessions and worktrees, but not with a subagent that only worked there', async () => {
  const cwd = `/work/${WORD}`
  const folder = await folderWithEmptyIndex()
  await folder.save(reading('a', [1], { cwd }), kept)
  await forget(folder, { sessions: [], projectKeys: [spellingKey(cwd)], roots: [projectKey(cwd)] })
  // A subagent's file may be read before the one that names the project.
  await folder.save(reading('b', [1], { cwd, hasMainLane: false, path: '/agent/b/helper.jsonl' }))
  await folder.save(reading('b', [2], { cwd }), reading('c', [1], { cwd: `${cwd}/.claude/worktrees/fix` }))
  expect([await folder.history(), folder.filesHolding(WORD)]).toEqual([{ kept: [1] }, []])

  await folder.save(reading('kept', [2], { cwd, hasMainLane: false, path: '/agent/kept/helper.jsonl' }))
  expect(await folder.history()).toEqual({ kept: [1, 2] })
})

test('a fork is named as a relative, and keeps its copy', async () => {
  const folder = await filledFolder()
  await folder.save(reading('fork', [1, 4], { keyPrefix: 'gone' }))
  const relatives = await folder.write((store) => findRelatives(store, [findSession(store, AGENT, 'gone')]))
  expect(relatives).toMatchObject([{ sessionId: 'fork' }])
  await forget(folder, named('gone'))
  expect(await folder.history()).toEqual({ fork: [1, 4], kept: [1] })
})

test('a purge that stops once the list is saved is finished by the next writer', async () => {
  const folder = await filledFolder()
  const stopped = folder.write((store) => {
    listAsForgotten(store, named('gone'))
    throw new Error('stopped')
  })
  await expect(stopped).rejects.toThrow('stopped')
  expect(folder.filesHolding(WORD)).toHaveLength(2)
  expect([await folder.history(), folder.filesHolding(WORD)]).toEqual([{ kept: [1] }, []])
})

test('an index from before the purge is purged when it is put back, and so is one that was set aside', async () => {
  const folder = await filledFolder()
  const earlier = readFileSync(folder.index)
  overwritePages(folder.index, pagesOf(folder.index, 'request_holders'))
  markSuspect(folder.dataDir)
  await forget(folder, named('gone'))
  const [{ folder: setAside, note }] = folder.setAside()
  expect(folder.filesHolding(WORD)).toEqual([])
  expect(query(indexPath(setAside), 'select session_id from sessions')).toEqual(['kept'])
  expect(note).toContain('replaced by the rows that could be read')

  for (const bytes of [earlier, Buffer.from(earlier).fill(0, 0, 16)]) {
    folder.putBack(bytes)
    expect([await folder.history(), folder.filesHolding(WORD)]).toEqual([{ kept: [1] }, []])
  }
})

test('a damaged backup is purged and made whole, and what killed processes left is removed', async () => {
  const folder = await filledFolder()
  for (const name of ['backups/unfinished.db', 'index.db.recovering', 'index.db.restoring'])
    folder.addFile(name, WORD)
  const [backup] = folder.backups()
  overwritePages(backup, pagesOf(backup, 'transcripts'))
  expect([await forget(folder, named('gone')), folder.filesHolding(WORD)]).toEqual([[], []])
  expect(await folder.historyFromBackupAlone()).toEqual({ kept: [1] })
})

test("0.1.0's backup is purged of rows, facts and search terms, and keeps its schema and the other sessions", async () => {
  const folder = folderOfFirstRelease()
  expect(query(folder.index, "select count(*) from quotation_search('rename')")).not.toEqual([0])
  const others = query(
    folder.index,
    `select session_id from sessions where session_id != '${RULE_SESSION_ID}' order by 1`,
  )
  await folder.write()
  const backup = join(folder.dataDir, 'backups/schema-3.db')
  expect(folder.filesHolding(RULE)).toContain('backups/schema-3.db')
  const relatives = await folder.write((store) =>
    findRelatives(store, [findSession(store, AGENT, RULE_SESSION_ID)]),
  )
  const forkIds = relatives.map(({ sessionId }) => sessionId)

  await forget(folder, named(RULE_SESSION_ID, ...forkIds))
  expect(folder.filesHolding(RULE)).toEqual([])
  expect(query(backup, "select count(*) from quotation_search('rename')")).toEqual([0])
  expect(query(backup, 'select count(*) from __drizzle_migrations')).toEqual([3])
  folder.putBack(readFileSync(backup))
  folder.deleteBackups()
  await folder.write()
  expect(query(folder.index, 'select session_id from sessions order by 1')).toEqual(
    others.filter((id) => !forkIds.includes(id)),
  )
})

test("a later release's backup is named, and that release purges it", async () => {
  const folder = await filledFolder()
  const later = folder.inLaterRelease('alter table sessions add column mood text;')
  await later.write()
  const [theirs, ours] = folder.backups()
  folder.putBack(readFileSync(ours))
  expect(await forget(folder, named('gone'))).toEqual([theirs])
  expect([await later.history(), folder.filesHolding(WORD)]).toEqual([{ kept: [1] }, []])
})

test("deleting the list has an agent's database read again, and lets its session back in", async () => {
  const folder = await folderWithEmptyIndex()
  const path = '/agent/all.db'
  await folder.save(reading('a', [1], { path }), reading('b', [1], { path }))
  await forget(folder, named('a'))
  rmSync(join(folder.dataDir, 'forgotten.json'))
  await folder.write((store) => {
    expect(loadFile(store, path)).toMatchObject({ stamp: null, cursor: null })
    save(store, reading('a', [1], { path }))
    expect(historyOf(store)).toEqual({ a: [1], b: [1] })
  })
})

test.each([
  ['{"version": 1, "sa', 'is damaged'],
  ['{"version": 1, "salt": "a", "revision": 1}', 'is damaged'],
  ['{"version": 2}', 'newer version'],
])('a list that reads %s stops the writer', async (text, message) => {
  const folder = await folderWithEmptyIndex()
  folder.addFile('forgotten.json', text)
  await expect(folder.write()).rejects.toThrow(message)
})
