import { once } from 'node:events'
import { createServer, get } from 'node:http'
import { describe, expect, onTestFinished, test } from 'vitest'
import { ROUTES } from '../../apps/server/src/routes/all.ts'
import { homeWith, serveUntilEnd } from '../support/home.ts'
import { HOSTILE_SESSION_ID, writeHostileHome } from '../support/hostile-home.ts'
import { runTidemark } from '../support/tidemark.ts'
import { hasNamespace, NAMESPACE, recordNetwork } from './offline.ts'

const FOREIGN = [
  { host: 'rebound.example' },
  { host: 'localhost.rebound.example' },
  { origin: 'https://site.example' },
  // A sandboxed frame or a local file, and another program's page on this machine.
  { origin: 'null' },
  { origin: 'http://127.0.0.1:1' },
]

describe('the check can fail', () => {
  /** A server of the test's own, and a script that calls it. */
  async function listen() {
    const calls: string[] = []
    const server = createServer((request, response) => response.end(String(calls.push(request.url))))
    await once(server.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => void server.close())
    const { port } = server.address()
    return { calls, port, script: `fetch('http://127.0.0.1:${port}/').then(() => process.exit())` }
  }
  const runScript = (script: string, env = {}, wrapper: string[] = []) =>
    runTidemark(homeWith(), ['-e', script], env, [...wrapper, process.execPath])

  test('the recorder stops a call that otherwise arrives', async () => {
    const { calls, script } = await listen()
    const { env, entries } = recordNetwork(homeWith(), 'fetch')
    await runScript(script, env)
    expect([entries(), calls]).toEqual([['refused connect', 'watching process'], []])
    await runScript(script)
    expect(calls).toEqual(['/'])
  })

  test('it sees look-ups, datagrams and threads, also when the error is swallowed', async () => {
    const { port, script } = await listen()
    const { env, entries } = recordNetwork(homeWith(), 'others')
    const attempts = [
      `dns.promises.lookup('localhost')`,
      `dns.setServers(['127.0.0.1:${port}']); dns.resolve4('localhost', () => {})`,
      `dgram.createSocket('udp4').send('x', ${port}, '127.0.0.1')`,
      `new worker_threads.Worker(${JSON.stringify(script)}, { eval: true })`,
    ]
    await runScript(attempts.map((attempt) => `try { ${attempt} } catch {}`).join('\n'), env)
    expect(entries().filter((entry) => entry.startsWith('refused'))).toEqual(
      ['connect', 'lookup', 'resolve4', 'send'].map((name) => `refused ${name}`),
    )
  })

  test.runIf(hasNamespace)('the namespace stops a call by itself', async () => {
    const { calls, script } = await listen()
    expect((await runScript(script, {}, NAMESPACE)).stderr).toContain('ENETUNREACH')
    expect(calls).toEqual([])
  })
})

test('the server indexes and answers without reaching out, and only to its own name and token', async () => {
  const home = homeWith({ write: writeHostileHome })
  const { env, entries } = recordNetwork(homeWith(), 'serve')
  const server = await serveUntilEnd(home, [], env)
  await server.indexed()
  const statusOf = async (path: string, headers = server.headers) => {
    const [response] = await once(get(server.url + path, { headers }), 'response')
    return response.resume().statusCode
  }
  const session = `claude-code/${encodeURIComponent(HOSTILE_SESSION_ID)}`
  const { items } = await server.get('/api/v1/rounds')
  const { recordId } = items.find(
    ({ sessionId, lane }) => sessionId === HOSTILE_SESSION_ID && lane === 'main',
  )
  // Whatever any route demands.
  const query = new URLSearchParams({
    q: 'onerror',
    cohort: 'agent:codex',
    lane: 'main',
    recordId,
    roundNumber: '1',
    requestIndex: '1',
  })
  const reports = ROUTES.map(({ path }) => `${path.replace(':agent/:sessionId', session)}?${query}`)
  for (const path of ['/', '/favicon.svg', '/api/v1/openapi.json', '/api/internal/status', ...reports]) {
    expect(await statusOf(path), path).toBe(200)
    for (const headers of FOREIGN)
      expect(await statusOf(path, { ...server.headers, ...headers }), path).toBe(403)
    expect(await statusOf(path, {}), path).toBe(401)
  }
  await server.stop()
  expect(entries()).toEqual(['watching process', 'watching thread'])
})
