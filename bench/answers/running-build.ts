/** A built checkout, asked from outside as a user would, in a scratch home with a fixed clock and time zone. */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, mkdirSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'

/** Stands in place of a home's path, for the sessions of `serve --demo`. */
export const DEMO = 'demo'

/** A path with its query, or a command's arguments. */
export type Question = string | string[]
/** `status` is the HTTP status or the exit code. */
// oxlint-disable-next-line typescript/no-explicit-any -- any answer's JSON
export type Answer = { status: number; body: any }

export type RunningBuild = { ask(question: Question): Promise<Answer>; stop(): Promise<unknown> }

/** Leaves out what differs between two runs: the index's size, its count of writes, and its backups' times and sizes. */
function withoutVarying(key: string, value: unknown): unknown {
  if (key === 'backups' && Array.isArray(value)) return value.map(({ path }) => path)
  return key === 'indexBytes' || key === 'revision' ? typeof value : value
}

/** `folder` holds the copy of the home and its index. If they are already there, they are used again. */
export async function startBuild(checkout: string, home: string, folder: string): Promise<RunningBuild> {
  mkdirSync(join(folder, 'tmp'), { recursive: true })
  const root = realpathSync(folder)
  const scratchHome = join(root, 'home')
  if (home === DEMO) mkdirSync(scratchHome, { recursive: true })
  else if (!existsSync(scratchHome)) cpSync(home, scratchHome, { recursive: true, preserveTimestamps: true })
  const env = {
    HOME: scratchHome,
    USERPROFILE: scratchHome,
    TMPDIR: join(root, 'tmp'),
    // Away from UTC and with daylight saving, so that a slip into UTC days shows.
    TZ: 'America/New_York',
    NODE_OPTIONS: `--require ${JSON.stringify(join(import.meta.dirname, 'fixed-clock.cjs'))}`,
  }
  const start = (args: string[]) =>
    spawn(process.execPath, [join(checkout, 'bin/tidemark.js'), ...args], { cwd: scratchHome, env })

  const parse = (json: string): unknown =>
    JSON.parse(json.replaceAll(root, 'SCRATCH').replace(/tmp\/tidemark-\w{6}/g, 'tmp/demo'), withoutVarying)

  async function run(args: string[]): Promise<Answer> {
    const child = start(args)
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ])
    return { status, body: parse(status === 0 ? stdout : JSON.stringify(stderr)) }
  }

  if (home !== DEMO) await once(start(['pin', 'Run the tests before a commit.', '--everywhere']), 'close')
  const server = start(['serve', '--port', '0', '--no-open', ...(home === DEMO ? ['--demo'] : [])])
  const [closed, complaints] = [once(server, 'close'), text(server.stderr)]
  process.on('exit', () => server.kill())
  const [printed] = await Promise.race([once(server.stdout, 'data'), closed])
  if (!Buffer.isBuffer(printed)) throw new Error(`The server did not start: ${await complaints}`)
  const { origin, searchParams } = new URL(String(printed))
  const headers = { authorization: `Bearer ${searchParams.get('token')}` }

  async function get(path: string): Promise<Answer> {
    const response = await fetch(origin + path, { headers })
    return { status: response.status, body: parse(await response.text()) }
  }

  for (;;) {
    const { progress } = (await get('/api/internal/status')).body
    if (progress.error) throw new Error(progress.error)
    if (progress.phase === 'idle') break
    await sleep(250)
  }
  return {
    ask: (question) => (typeof question === 'string' ? get(question) : run(question)),
    stop() {
      server.kill()
      return closed
    },
  }
}
