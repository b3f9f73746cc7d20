/** Runs the built command as a user would, but only ever with a scratch home and a clean environment. */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

type Variables = Record<string, string>

export const BIN = join(import.meta.dirname, '../../bin/tidemark.js')
export const BUILT = [process.execPath, BIN]

export const scratchFolder = () => realpathSync(mkdtempSync(join(tmpdir(), 'tidemark-test-')))
export const removeFolder = (path: string) => rmSync(path, { recursive: true, force: true })

export const spawnTidemark = (home: string, args: string[], env?: Variables, command = BUILT) =>
  spawnProgram(home, command[0], [...command.slice(1), ...args], env)

export function spawnProgram(
  home: string,
  program: string,
  args: string[],
  env: Variables = {},
  uid?: number,
) {
  const child = spawn(program, args, {
    uid,
    cwd: home,
    env: { HOME: home, USERPROFILE: home, TZ: 'America/New_York', ...env },
  })
  const output = { stdout: '', stderr: '' }
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text))
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text))
  const closed = once(child, 'close').then(([code]) => ({ code: code as number | null, ...output }))
  return { child, output, closed }
}

/** Runs it to its end, with `input` on stdin. */
export function runTidemark(home: string, args: string[], env?: Variables, command = BUILT, input = '') {
  const { child, closed } = spawnTidemark(home, args, env, command)
  // Most commands end without reading it.
  child.stdin.on('error', () => {}).end(input)
  return closed
}

/** Starts `serve` on a free port. `indexed()` resolves once both passes have finished. */
export async function serveTidemark(home: string, args: string[] = [], env?: Variables, command = BUILT) {
  return whenServing(spawnTidemark(home, ['serve', '--port', '0', '--no-open', ...args], env, command))
}

export async function whenServing({ child, output, closed }: ReturnType<typeof spawnTidemark>) {
  while (!output.stdout.includes('\n')) {
    if (child.exitCode !== null || child.signalCode !== null)
      throw new Error(`serve exited: ${output.stderr}`)
    await sleep(20)
  }
  const printedUrl = output.stdout.trim()
  const { origin: url, searchParams } = new URL(printedUrl)
  const headers = { authorization: `Bearer ${searchParams.get('token')}` }
  const get = async (path: string) => (await fetch(url + path, { headers })).json()
  return {
    url,
    printedUrl,
    /** They carry the token. */
    headers,
    output,
    get,
    indexed: async () => {
      for (;;) {
        const { progress } = await get('/api/internal/status')
        if (progress.phase === 'idle') return
        if (progress.phase === 'failed') throw new Error(progress.error)
        await sleep(50)
      }
    },
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal)
      return closed
    },
  }
}
