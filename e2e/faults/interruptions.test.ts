import {
  chmodSync,
  chownSync,
  existsSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { ClaudeTranscript, writeCorpus } from '@tidemark/simulator'
import * as fc from 'fast-check'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { homeWith } from '../support/home.ts'
import { BIN, removeFolder, scratchFolder, spawnProgram, spawnTidemark } from '../support/tidemark.ts'
import {
  answer,
  dataOf,
  deleteSources,
  expectNoStackTrace,
  exported,
  flagsOf,
  indexOf,
  runWithRoom,
  SOON,
  withoutProgress,
} from './support.ts'

const RUN_COUNT = Number(process.env.FAULT_RUNS ?? 5)
const isWindows = process.platform === 'win32'
const randomShares = async (seed, count) =>
  (await fc.sample(fc.noBias(fc.nat(1000)), { seed, numRuns: count })).map((each) => each / 1000)
const untilOpen = (home) =>
  expect.poll(() => existsSync(`${indexOf(home)}-wal`), { ...SOON, interval: 2 }).toBe(true)

describe('on a corpus that takes several batches and threads', () => {
  const home = scratchFolder()
  let truth, undisturbed, durationMs
  const everything = async () => [await exported(home, 'sessions'), await exported(home, 'facts')]
  const startAfresh = () => removeFolder(dataOf(home))

  beforeAll(async () => {
    truth = await writeCorpus(home, { seed: 5, totalBytes: 24_000_000 })
    const indexing = answer(home, 'index')
    while (!existsSync(indexOf(home))) await sleep(2)
    const startMs = performance.now()
    await indexing
    durationMs = performance.now() - startMs
    undisturbed = await everything()
  })
  afterAll(() => removeFolder(home))

  test('kill -9 at any moment changes no answer', { timeout: 60_000 * RUN_COUNT }, async () => {
    const shares = await randomShares(1, RUN_COUNT)
    let killedCount = 0
    for (let first = 0; first < shares.length; first += 5) {
      startAfresh()
      for (const share of shares.slice(first, first + 5)) {
        const { child, closed } = spawnTidemark(home, ['index', ...flagsOf(home)])
        await untilOpen(home)
        await Promise.race([closed, sleep(share * durationMs * 0.7)])
        child.kill('SIGKILL')
        if ((await closed).code === null) killedCount += 1
      }
      expect(await exported(home, 'totals')).toMatchObject(truth.totals)
      expect(await everything()).toEqual(undisturbed)
      expect(existsSync(join(dataOf(home), 'damaged'))).toBe(false)
    }
    expect(killedCount).toBeGreaterThan(0)
  })

  test('when the indexing process is killed, the one that waits takes over', async () => {
    startAfresh()
    const first = spawnTidemark(home, ['index', ...flagsOf(home)])
    await untilOpen(home)
    const waiting = [exported(home, 'totals'), exported(home, 'totals')]
    await sleep(durationMs / 3)
    first.child.kill('SIGKILL')
    for (const totals of await Promise.all(waiting)) expect(totals).toMatchObject(truth.totals)
  })

  test.skipIf(isWindows)(
    'a disk that fills up is named, and the work goes on once there is room',
    async () => {
      startAfresh()
      for (const bytes of [0, 60_000, 500_000]) {
        const { code, stderr } = await runWithRoom(home, bytes, 'index')
        expect([code, stderr]).toEqual([
          1,
          expect.stringMatching(/^error: Could not write to .*disk is full.*\n$/),
        ])
      }
      expect(await everything()).toEqual(undisturbed)
    },
  )
})

test('files that are cut, replaced, moved and deleted while they are read count once', async () => {
  const transcripts = [1, 2, 3, 4].map((seed) => {
    const transcript = new ClaudeTranscript({ seed }).prompt('Go')
    // Each takes more than one batch.
    while (transcript.bytes < 9_000_000)
      transcript.shell('cat log', { output: 'line\n'.repeat(4000) }).microcompact()
    return transcript
  })
  const home = homeWith(...transcripts)
  const paths = transcripts.map(({ path }) => join(home, path))
  const texts = paths.map((path) => readFileSync(path))
  const changes = [
    (path, text, share) =>
      existsSync(path) && truncateSync(path, Math.floor(Math.min(share * text.length, statSync(path).size))),
    (path, text) => writeFileSync(path, text),
    (path, text) => {
      writeFileSync(`${path}.new`, text)
      renameSync(`${path}.new`, path)
    },
    (path) => existsSync(path) && renameSync(path, path.replace('.jsonl', ' (1).jsonl')),
    (path) => rmSync(path, { force: true }),
  ]
  const shares = await randomShares(2, 3000)
  for (let runCount = 0; runCount < RUN_COUNT / 2; runCount++) {
    const { child, closed } = spawnTidemark(home, ['index', ...flagsOf(home)])
    while (child.exitCode === null) {
      const [file, change, share] = shares.splice(0, 3).map((each) => (shares.push(each), each * 0.999))
      const index = Math.floor(file * paths.length)
      changes[Math.floor(change * changes.length)](paths[index], texts[index], share)
      await sleep(30)
    }
    const { code, stderr } = await closed
    expectNoStackTrace(stderr)
    expect(code, stderr).toBe(0)
  }
  paths.forEach((path, index) => writeFileSync(path, texts[index]))
  const { totals } = ClaudeTranscript.truthOf(transcripts)
  expect(await exported(home, 'totals')).toMatchObject(totals)
  deleteSources(home)
  expect(await exported(home, 'totals')).toMatchObject(totals)
})

test.skipIf(isWindows)(
  'what becomes unreadable keeps its rows, is named, and is read on when it can be',
  async ({ skip }) => {
    const [file, folder] = [
      new ClaudeTranscript({ seed: 1 }),
      new ClaudeTranscript({ seed: 2, cwd: '/work/shed' }),
    ]
    const home = homeWith(file.prompt('Go').reply(), folder.prompt('Go').reply())
    // Root may read anything, so the command runs as nobody.
    const uid = process.getuid() === 0 ? 65_534 : undefined
    if (uid) chownSync(home, uid, uid)
    const count = async () => {
      const { stdout, stderr } = await spawnProgram(
        home,
        process.execPath,
        [BIN, 'export', 'totals', ...flagsOf(home)],
        {},
        uid,
      ).closed.then(withoutProgress)
      return { requestCount: JSON.parse(stdout || '{}').requestCount, stderr }
    }
    const canRun = await Promise.try(
      () => spawnProgram(home, process.execPath, [BIN, '--version'], {}, uid).closed,
    ).then(
      ({ code }) => code === 0,
      () => false,
    )
    if (!canRun) skip('Only root may enter this checkout.')
    expect(await count()).toEqual({ requestCount: 2, stderr: '' })

    for (const transcript of [file, folder]) transcript.reply().write(home)
    const locked = [join(home, file.path), join(home, folder.path, '..')]
    for (const path of locked) chmodSync(path, 0)
    const during = await count()
    for (const path of locked) chmodSync(path, 0o755)
    expect(during.requestCount).toBe(2)
    for (const path of locked)
      expect(during.stderr).toContain(`${path}: Could not be read: permission denied.`)
    expect(await count()).toEqual({ requestCount: 4, stderr: '' })

    chmodSync(indexOf(home), 0)
    expect((await count()).stderr).toMatch(/^error: Could not open the index in .* Check who owns/)
  },
)
