/** The running command follows its sources through whatever the disk and the system do. */
import { mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { ClaudeTranscript } from '@tidemark/simulator'
import { expect, onTestFinished, test } from 'vitest'
import { removeFolder, scratchFolder, serveTidemark } from '../support/tidemark.ts'

/** What stands in for `fs.watch`: the system's own limit is shared with everything else on the machine. */
const WATCHES = {
  'events work': null,
  'the system is out of watches': `() => { throw Object.assign(new Error('no space'), { code: 'ENOSPC' }) }`,
  'the mount sends no events': `(path) => watch(path, () => {})`,
}

const session = (seed: number, cwd = '/work/shop') => new ClaudeTranscript({ seed, cwd }).prompt('Go').reply()

function scratch() {
  const home = scratchFolder()
  onTestFinished(() => removeFolder(home))
  return { home, projects: join(home, '.claude/projects') }
}

async function serve(home: string, standIn: string | null = null) {
  const preload = join(home, 'preload.mjs')
  writeFileSync(
    preload,
    `import fs from 'node:fs'
     import { syncBuiltinESMExports } from 'node:module'
     const { watch } = fs
     fs.watch = ${standIn ?? 'watch'}
     syncBuiltinESMExports()`,
  )
  const server = await serveTidemark(home, [], { NODE_OPTIONS: `--import=${pathToFileURL(preload).href}` })
  onTestFinished(async () => {
    const { code, stderr } = await server.stop()
    expect([code, /has stopped|error/i.test(stderr)], stderr).toEqual([0, false])
  })
  await server.indexed()
  const shows = (figures: object) =>
    expect
      .poll(
        async () => ({
          ...(await server.get('/api/v1/totals')),
          ...(await server.get('/api/internal/sources')),
        }),
        {
          timeout: 30_000,
        },
      )
      .toMatchObject(figures)
  return { shows }
}

test.for(Object.entries(WATCHES))('every change is seen once when %s', async ([, standIn]) => {
  const { home, projects } = scratch()
  const { shows } = await serve(home, standIn)

  const first = session(1).write(home)
  await shows({ sessionCount: 1, requestCount: 1 })
  first.reply().write(home)
  await shows({ sessionCount: 1, requestCount: 2 })
  const second = session(2, '/work/blog').write(home)
  await shows({ sessionCount: 2, requestCount: 3 })
  rmSync(join(home, second.path))
  await shows({ sessionCount: 2, requestCount: 3, fileCount: 1, goneFileCount: 1 })

  rmSync(projects, { recursive: true })
  session(3).write(home)
  await shows({ sessionCount: 3, requestCount: 4, fileCount: 1, goneFileCount: 2 })
})

test('an unmounted source keeps its rows, and is followed again once it is back', async () => {
  const { home, projects } = scratch()
  const elsewhere = scratch()
  const live = session(1).write(home)
  const { shows } = await serve(home)

  // What unmounting leaves is another, empty folder at the same path.
  renameSync(join(home, '.claude'), join(elsewhere.home, '.claude'))
  mkdirSync(projects, { recursive: true })
  await shows({ requestCount: 1, fileCount: 0, goneFileCount: 1 })

  rmSync(join(home, '.claude'), { recursive: true })
  renameSync(join(elsewhere.home, '.claude'), join(home, '.claude'))
  await shows({ requestCount: 1, fileCount: 1, goneFileCount: 0 })
  live.reply().write(home)
  await shows({ sessionCount: 1, requestCount: 2 })
})

test('loops of links, there from the start or made later, count nothing twice', async () => {
  const { home, projects } = scratch()
  const live = session(1).write(home)
  const folder = dirname(join(home, live.path))
  symlinkSync(projects, join(folder, 'up'), 'junction')
  symlinkSync(join(projects, 'self'), join(projects, 'self'), 'junction')
  const { shows } = await serve(home)
  await shows({ requestCount: 1, fileCount: 1, problemFileCount: 0 })

  symlinkSync(folder, join(folder, 'again'), 'junction')
  symlinkSync(join(folder, 'knot.jsonl'), join(folder, 'knot.jsonl'))
  live.reply().write(home)
  await shows({ sessionCount: 1, requestCount: 2, fileCount: 1, problemFileCount: 0 })
})
