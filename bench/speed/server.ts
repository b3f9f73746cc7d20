/** The built command, serving a simulated home, with ways to change what it serves. */
import { execFileSync, fork } from 'node:child_process'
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
  /** Saving the config also ends the processes that answer, and with them all that they keep in memory. */
  configure(settings?: object): Promise<void>
  usage(): Promise<{ cpuMs: number; rssBytes: number }>
  stop(): Promise<unknown>
}

function childrenRssBytes(parentId: number | undefined): number {
  return execFileSync('ps', ['-A', '-o', 'ppid=,rss='], { encoding: 'utf8' })
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number))
    .reduce((sum, [id, kilobytes = 0]) => (id === parentId ? sum + kilobytes * 1024 : sum), 0)
}

export async function startServer(folder: string): Promise<Server> {
  const [home, dataDir, added] = [join(folder, 'home'), join(folder, 'data'), join(folder, 'added')]
  const saveConfig = (settings = {}): void =>
    writeFileSync(join(dataDir, 'config.json'), JSON.stringify({ sources: [added], ...settings }))
  if (!existsSync(added)) await writeDemoHome(added, { nowMs: Date.now() })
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
    // The first pass, the end of the reading, and the second pass.
    append: () => change(() => live.reply().write(added), 3),
    configure: (settings) => change(() => saveConfig(settings), 1),
    async usage() {
      child.send('usage')
      const [{ user, system, rss }] = await once(child, 'message')
      return { cpuMs: (user + system) / 1000, rssBytes: rss + childrenRssBytes(child.pid) }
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
