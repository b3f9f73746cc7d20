import { readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ClaudeTranscript } from '@tidemark/simulator'
import { expect, test } from 'vitest'
import { homeWith, serveUntilEnd } from '../support/home.ts'
import { runTidemark } from '../support/tidemark.ts'

const session = (options = {}) => new ClaudeTranscript(options).prompt('Go').reply()
const SOON = { timeout: 20_000 }
const requestsSoon = (server) =>
  expect.poll(async () => (await server.get('/api/v1/totals')).requestCount, SOON)

test('it follows a source folder that appears later, a new project, a subagent and a deletion', async () => {
  const home = homeWith()
  const server = await serveUntilEnd(home)
  await server.indexed()

  const first = session().write(home)
  await requestsSoon(server).toBe(1)
  const second = session({ cwd: '/home/demo/other' }).write(home)
  await requestsSoon(server).toBe(2)
  second.subagent((lane) => lane.reply()).write(home)
  await requestsSoon(server).toBe(4)

  rmSync(join(home, first.path))
  await expect.poll(async () => (await server.get('/api/internal/sources')).goneFileCount, SOON).toBe(1)
  await requestsSoon(server).toBe(4)

  renameSync(join(home, '.claude/projects'), join(home, 'old'))
  session({ seed: 9 }).write(home)
  await requestsSoon(server).toBe(5)
  expect((await server.stop('SIGINT')).code).toBe(0)
})

test('a command beside a server, and a second server, see no lock; the second takes over when the first is killed', async () => {
  const transcript = session()
  const home = homeWith(transcript)
  const first = await serveUntilEnd(home)
  await first.indexed()
  const second = await serveUntilEnd(home)

  transcript.reply().write(home)
  const { stdout, stderr } = await runTidemark(home, ['export', 'sessions'])
  expect(JSON.parse(stdout)).toMatchObject([{ requestCount: 2 }])
  expect(stderr).not.toMatch(/warning|error/)
  await requestsSoon(second).toBe(2)

  await first.stop('SIGKILL')
  transcript.reply().write(home)
  await requestsSoon(second).toBe(3)
})

test('commands that start together on a new index all give the whole answer', async () => {
  const home = homeWith(...[1, 2, 3].map((seed) => session({ seed })))
  const runs = await Promise.all([1, 2, 3].map(() => runTidemark(home, ['export', 'totals'])))
  for (const { stdout, stderr } of runs) expect(JSON.parse(stdout || '{}').requestCount, stderr).toBe(3)
})

test('a saved config applies to the running server, and other sources are not waited for', async () => {
  const [home, copy, foreign] = [1, 2, 3].map((seed) => homeWith(session({ seed, model: 'house-coder' })))
  const flags = ['--data-dir', join(home, 'data')]
  const server = await serveUntilEnd(home, flags)
  await server.indexed()

  const config = { sources: [copy], prices: { 'house-coder': { input: 1, output: 1 } } }
  writeFileSync(join(home, 'data/config.json'), JSON.stringify(config))
  await requestsSoon(server).toBe(2)
  expect((await server.get('/api/v1/totals')).isCostPartial).toBe(false)

  const { stderr } = await runTidemark(home, ['export', 'totals', '--source', foreign, ...flags])
  expect(stderr).toContain('from other sources')
})

test.each(['SIGINT', 'SIGHUP'])('%s, even twice, leaves no temporary index behind', async (signal) => {
  const [home, temporary] = [homeWith(session()), homeWith()]
  const server = await serveUntilEnd(home, ['--source', home], { TMPDIR: temporary })
  await server.indexed()
  expect(readdirSync(temporary)).toHaveLength(1)
  await Promise.all([server.stop(signal), server.stop(signal)])
  expect(readdirSync(temporary)).toEqual([])
})

test('a taken port is named, with the remedy', async () => {
  const { port } = new URL((await serveUntilEnd(homeWith())).url)
  expect(await runTidemark(homeWith(), ['--port', port, '--no-open'])).toEqual({
    code: 1,
    stdout: '',
    stderr: `error: Port ${port} is already in use. Choose another with --port, or any free one with --port 0.\n`,
  })
})

test("the demo has its own index, with a 68 MB session of 8 rounds, and none of the user's", {
  timeout: 300_000,
}, async () => {
  const own = session()
  const server = await serveUntilEnd(homeWith(own), ['--demo'])
  await server.indexed()
  const { items } = await server.get('/api/v1/sessions?limit=1000')
  const largest = items.reduce((a, b) => (b.bytes > a.bytes ? b : a))

  expect((await server.get('/api/internal/status')).isDemo).toBe(true)
  expect(items.map(({ sessionId }) => sessionId)).not.toContain(own.sessionId)
  expect([
    Math.round(largest.bytes / 1e6),
    Math.round(largest.eventCount / 1000),
    largest.roundCount,
  ]).toEqual([68, 20, 8])
  expect((await server.stop()).stderr).not.toContain('warning')
})
