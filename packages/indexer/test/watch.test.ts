/** Events alone, with no sweep or poll behind them. */
import {
  appendFileSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  renameSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, relative } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { discover } from '../src/discover.ts'
import { watchFolders } from '../src/watch.ts'

const SOON = { timeout: 10_000 }

function scratch() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'tidemark-test-')))
  onTestFinished(() => rmSync(root, { recursive: true }))
  const write = (name) => {
    mkdirSync(dirname(join(root, name)), { recursive: true })
    appendFileSync(join(root, name), '{}\n')
  }
  const walk = () => discover([{ path: join(root, 'source'), agent: null, origin: 'flag' }]).walked
  const watch = () => {
    const seen = { names: new Set(), needsSweep: false }
    const watcher = watchFolders(walk(), {
      onTranscript: (path) => seen.names.add(relative(root, path).replaceAll('\\', '/')),
      onFolderEvent: () => {},
      onSweepNeeded: () => (seen.needsSweep = true),
    })
    onTestFinished(() => watcher.close())
    const sees = (name) => expect.poll(() => [...seen.names], SOON).toContain(name)
    return { seen, sees, isUpToDate: () => watcher.isUpToDate(walk()) }
  }
  return { root, write, watch }
}

test('it reports transcripts in new and linked folders, and a database whose log grows', async () => {
  const { root, write, watch } = scratch()
  for (const name of ['source/first.jsonl', 'elsewhere/notes.txt']) write(name)
  symlinkSync(join(root, 'elsewhere'), join(root, 'source/link'), 'junction')
  const { seen, sees, isUpToDate } = watch()
  await sees('source/first.jsonl')

  for (const name of ['source/notes.txt', 'source/node_modules/a.jsonl', 'source/opencode.db-wal'])
    write(name)
  const transcripts = ['source/new/deep/a.jsonl', 'elsewhere/b.jsonl']
  for (const name of transcripts) write(name)
  for (const name of [...transcripts, 'source/opencode.db']) await sees(name)
  expect([seen.names.size, isUpToDate()]).toEqual([4, true])
})

test('an old file is left out until it wakes, unless it comes in a new folder', async () => {
  const { root, write, watch } = scratch()
  for (const name of ['source/old.jsonl', 'source/woken.jsonl', 'outside/old.jsonl']) write(name)
  // A file's change time cannot be set, so the clock moves instead.
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 3_600_000)
  onTestFinished(() => clock.mockRestore())
  const { seen, sees } = watch()
  renameSync(join(root, 'outside'), join(root, 'source/moved'))
  await sees('source/moved/old.jsonl')

  clock.mockRestore()
  write('source/woken.jsonl')
  await sees('source/woken.jsonl')
  expect([...seen.names]).toEqual(['source/moved/old.jsonl', 'source/woken.jsonl'])
})

test('a deleted transcript asks for a sweep', async () => {
  const { root, write, watch } = scratch()
  write('source/a.jsonl')
  const { seen, sees } = watch()
  await sees('source/a.jsonl')
  expect(seen.needsSweep).toBe(false)
  rmSync(join(root, 'source/a.jsonl'))
  await expect.poll(() => seen.needsSweep, SOON).toBe(true)
})

test('of very many folders the stillest are left to the sweep, until one is used again', async () => {
  const { root, write, watch } = scratch()
  write('source/shop/still/a.jsonl')
  utimesSync(join(root, 'source/shop/still'), 1, 1)
  for (let index = 0; index < 1100; index++) mkdirSync(join(root, `source/shop/${index}`))
  write('source/shop/busy/deep/a.jsonl')
  utimesSync(join(root, 'source/shop/busy'), 1, 1)
  const { seen, sees, isUpToDate } = watch()
  await sees('source/shop/busy/deep/a.jsonl')
  expect([seen.names.size, isUpToDate()]).toEqual([1, true])

  writeFileSync(join(root, 'source/shop/still/b.jsonl'), '')
  expect(isUpToDate()).toBe(false)
})
