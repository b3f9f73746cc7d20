/** Plays the client's part: writes a transcript as it grows, and calls the built hook with what the client would send. */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { ClaudeTranscript } from '@tidemark/simulator'
import { expect } from 'vitest'
import { homeWith } from '../support/home.ts'
import { BIN, runTidemark } from '../support/tidemark.ts'

export const HOOK = join(dirname(BIN), '../dist/hook.cjs')

export const EDIT = {
  hook_event_name: 'PostToolUse',
  tool_name: 'Edit',
  tool_input: { file_path: 'cart.ts' },
  tool_response: {},
  context_window: { context_window_size: 200_000 },
}
export const STOP = { hook_event_name: 'Stop', last_assistant_message: 'Done.' }
export const prompt = (words: string) => ({ hook_event_name: 'UserPromptSubmit', prompt: words })

export function put(path: string, content: string | Uint8Array | object) {
  mkdirSync(dirname(path), { recursive: true })
  const isRaw = typeof content === 'string' || content instanceof Uint8Array
  writeFileSync(path, isRaw ? content : JSON.stringify(content))
}

/** Keeps the hook from starting an index that would outlive the test. */
export const skipDailyIndex = (dataDir: string) => put(join(dataDir, 'advisor/index-started'), '')

export function liveSession({ ageMs = 0, isIndexDue = false, variables = {}, ...options } = {}) {
  const home = homeWith()
  const [project, dataDir] = [join(home, 'shop'), join(home, 'data')]
  for (const folder of [project, join(home, 'tmp')]) mkdirSync(folder)
  if (!isIndexDue) skipDailyIndex(dataDir)
  const transcript = new ClaudeTranscript({ cwd: project, startAtMs: Date.now() - ageMs, ...options })
  const path = join(home, transcript.path)
  const env = { HOME: home, USERPROFILE: home, TMPDIR: join(home, 'tmp'), TIDEMARK_DATA_DIR: dataDir }
  const inputOf = (event: object) =>
    JSON.stringify({ session_id: transcript.sessionId, transcript_path: path, cwd: project, ...event })

  /** Whatever happens, the hook has to exit 0 with nothing on stderr. */
  async function send(input: string | Uint8Array, args = [HOOK]) {
    const child = spawn(process.execPath, args, { env: { ...env, ...variables }, cwd: home })
    child.stdin.end(input)
    const [stdout, stderr, [code]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ])
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' })
    return stdout
  }
  function call(event: object, args?: string[]) {
    transcript.write(home)
    return send(inputOf(event), args)
  }
  /** What the user is shown. */
  async function shown(event: object): Promise<string> {
    const { systemMessage, reason } = JSON.parse((await call(event)) || '{}')
    return systemMessage ?? reason ?? ''
  }
  /** What the model is handed. */
  async function handed(event: object): Promise<string> {
    return JSON.parse((await call(event)) || '{}').hookSpecificOutput?.additionalContext ?? ''
  }
  const tidemark = (...args: string[]) => runTidemark(home, args, env)
  return { home, project, dataDir, path, transcript, inputOf, send, call, shown, handed, tidemark }
}

/** A turn that ends at a pause worth a suggestion: 41 calls, the last a commit, and 90k tokens. */
export function workToCommit(transcript: ClaudeTranscript) {
  transcript.prompt('Add a size to each product. Never touch the legacy_invoices table.')
  for (let index = 0; index < 40; index++) transcript.edit(`size-${index}.ts`)
  transcript.shell('git commit -am "Add the sizes"', { output: '[main 1a2b3c4] Add the sizes' })
  transcript.reply({ contextTokens: 90_000 })
}
