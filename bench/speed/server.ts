/** The built command, serving a simulated home, with ways to change what it serves. */
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { ClaudeTranscript, writeDemoHome } from '@tidemark/simulator'

/** Loaded into the server, which then tells its own processor time and memory. */
const PROBE = `if (process.send && process.argv[1].endsWith('tidemark.js')) {
  process.on('message', () => process.send({ ...process.cpuUsage(), rss: process.memoryUsage.rss() }))
  process.channel.unref()
}`

export type Server = {
  url: string
  /** They carry the token. */
  headers: Record<string, string>
  /** The page of the 68 MB session. Its routes are at the same path under `/api/internal`. */
  largeSessionPath: string
  // oxlint-disable-next-line typescript/no-explicit-any -- any route's JSON
  get(path: string): Promise<any>
  timeMs(path: string): Promise<number>
  /** Appends a request to a live session, and resolves once both passes have derived it. */
  append(): Promise<void>
  configure(settings: object): Promise<void>
  /** Leaves the server as it is when no page has asked for a while: its threads have ended, and it remembers nothing. */
  rest(): Promise<void>
  /** The server is one process, so these are of all its threads. */
  usage(): Promise<{ cpuMs: number; rssBytes: number }>
  stop(): Promise<unknown>
}

export async function startServer(folder: string): Promise<Server> {
  const [home, dataDir, added] = [join(folder, 'home'), join(folder, 'data'), join(folder, 'added')]
  const saveConfig = (settings = {}): void =>
    writeFileSync(join(dataDir, 'config.json'), JSON.stringify({ sources: [added], ...settings }))
  if (!existsSync(added))
    await writeDemoHome(added, { nowMs: Date.now(), advisorFolder: join(dataDir, 'advisor') })
  mkdirSync(dataDir, { recursive: true })
  saveConfig()
  const live = new ClaudeTranscript({ seed: Date.now(), startAtMs: Date.now() })
    .prompt('Go')
    .reply()
    .write(added)

  const child = fork(
    join(import.meta.dirname, '../../bin/tidemark.js'),
    ['--port', '0', '--no-open', '--data-dir', dataDir],
    {
      env: { HOME: home, USERPROFILE: home },
      execArgv: ['--import', `data:text/javascript,${encodeURIComponent(PROBE)}`],
      stdio: ['ignore', 'pipe', 'ignore', 'ipc'],
    },
  )
  const { origin: url, searchParams } = new URL(String(await once(child.stdout ?? child, 'data')))
  const headers = { authorization: `Bearer ${searchParams.get('token')}` }

  const fetchText = async (path: string): Promise<string> => {
    const response = await fetch(url + path, { headers })
    // A quick refusal is no result.
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`)
    return response.text()
  }
  const get: Server['get'] = async (path) => JSON.parse(await fetchText(path))
  const status = () => get('/api/internal/status')
  /** `count` is how many times the change is announced. */
  const change = async (make: () => unknown, count: number): Promise<void> => {
    const { revision } = await status()
    make()
    while ((await status()).revision < revision + count) await sleep(10)
  }

  console.error('Indexing…')
  for (let { progress } = await status(); progress.phase !== 'idle'; { progress } = await status()) {
    if (progress.error) throw new Error(progress.error)
    await sleep(500)
  }
  const [large] = (await get('/api/internal/sessions?sort=bytes&limit=1')).items
  return {
    url,
    headers,
    largeSessionPath: `/sessions/${large.agent}/${large.sessionId}`,
    get,
    async timeMs(path) {
      const startMs = performance.now()
      await fetchText(path)
      return performance.now() - startMs
    },
    // Each of the two passes announces it.
    append: () => change(() => live.reply().write(added), 2),
    configure: (settings) => change(() => saveConfig(settings), 1),
    async rest() {
      // A saved config has that effect at once. The pause lets the spare thread start.
      await change(() => saveConfig(), 1)
      await sleep(1000)
    },
    async usage() {
      child.send('usage')
      const [{ user, system, rss }] = await once(child, 'message')
      return { cpuMs: (user + system) / 1000, rssBytes: rss }
    },
    stop() {
      child.kill()
      return once(child, 'exit')
    },
  }
}

export function percentile(values: number[], share: number): number {
  return Math.round(values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN)
}
