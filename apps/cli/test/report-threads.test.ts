/** The real pool, with a stand-in for the reports that does what the question's path says. */
import { randomUUID } from 'node:crypto'
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, onTestFinished, test, vi } from 'vitest'
import { BUILT } from '../src/built.ts'
import { startReports } from '../src/dashboard/reports.ts'

const STAND_IN = `import { threadId } from 'node:worker_threads'
export default ({ setup, question }) => {
  if (question.path === 'endless') for (;;);
  if (question.path === 'fatal') return new Promise(() => setImmediate(() => { throw new Error('out of memory') }))
  return { threadId, setup }
}`

async function start(source = STAND_IN) {
  const folder = mkdtempSync(join(tmpdir(), 'tidemark-test-'))
  const path = join(folder, 'thread.mjs')
  writeFileSync(path, source)
  BUILT.reportThread = pathToFileURL(path).href
  const reports = await startReports('first settings')
  onTestFinished(async () => {
    vi.useRealTimers()
    await reports.stop()
    rmSync(folder, { recursive: true })
  })
  const ask = (thread, path = 'quick', withdrawn = new AbortController().signal) =>
    reports.answer({ thread, path, values: {} }, withdrawn)
  return { reports, ask }
}

test('an endless report holds up only its own thread, and only until it is withdrawn', async () => {
  const { ask } = await start()
  const page = new AbortController()
  const [endless, next] = [ask('slow', 'endless', page.signal), ask('slow')]
  expect(await ask('session')).toHaveProperty('threadId')
  expect(await ask('statistics')).toHaveProperty('threadId')
  page.abort()
  expect(await endless).toMatchObject({ message: expect.stringContaining('aborted') })
  expect(await next).toHaveProperty('threadId')
})

test('a thread that dies says why, and the question behind it is answered', async () => {
  const { ask } = await start()
  expect(await Promise.all([ask('session', 'fatal'), ask('session')])).toEqual([
    { statusCode: 500, message: 'The report stopped (out of memory). Try again.' },
    { threadId: expect.any(Number), setup: 'first settings' },
  ])
})

test('a thread that cannot start leaves no question waiting', async () => {
  const { ask } = await start(`throw new Error('cannot load')`)
  const replies = await Promise.all([ask('session'), ask('session'), ask('statistics')])
  expect(replies.map(({ statusCode }) => statusCode)).toEqual([500, 500, 500])
})

test('a thread that fails while it is being ended harms nothing', async () => {
  const signal = join(tmpdir(), `tidemark-test-${randomUUID()}`)
  onTestFinished(() => rmSync(signal, { force: true }))
  const { reports } = await start(`import { writeFileSync } from 'node:fs'
    process.on('exit', () => writeFileSync(${JSON.stringify(signal)}, ''))
    throw new Error('cannot load')`)
  // Without yielding, so that the thread's error is still on its way when the pool ends.
  while (!existsSync(signal));
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300)
  await expect(reports.stop()).resolves.toHaveLength(1)
})

test.for(['session', 'statistics'])('the %s thread lasts while it is used, and then ends', async (thread) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  const { ask } = await start()
  const threadIds = []
  for (const pauseMs of [0, 60_000, 60_000, 120_000]) {
    vi.advanceTimersByTime(pauseMs)
    threadIds.push((await ask(thread)).threadId)
  }
  expect(threadIds.map((id) => id === threadIds[0])).toEqual([true, true, true, false])
})

test('new settings reach the next question', async () => {
  const { reports, ask } = await start()
  await ask('statistics')
  reports.reconfigure('second settings')
  expect((await ask('statistics')).setup).toBe('second settings')
})
