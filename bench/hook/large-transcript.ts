/** Times Claude Code's hook against a bare Node start, on a small transcript and on one of 70 MB. */
import { execFileSync, spawnSync } from 'node:child_process'
import {
  appendFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { availableParallelism, cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { writeDemoHome } from '@tidemark/simulator'
import { percentile } from '../speed/server.ts'

const CALL_COUNT = 40
const [LARGE_BYTES, SMALL_BYTES] = [70_000_000, 200_000]
const MAX_RATIO = 1.2
const MAX_FIRST_CALL_MS = 1000

const home = mkdtempSync(join(tmpdir(), 'tidemark-bench-'))
process.on('exit', () => rmSync(home, { recursive: true, force: true }))
const [project, dataDir] = [join(home, 'project'), join(home, 'data')]
const env = { HOME: home, USERPROFILE: home, PATH: process.env.PATH, TIDEMARK_DATA_DIR: dataDir }

function time(command: string, input = ''): number {
  const startMs = performance.now()
  const { status, stderr } = spawnSync(command, { shell: true, env, input, encoding: 'utf8' })
  if (status !== 0 || stderr !== '') throw new Error(`${command} failed: ${stderr}`)
  return performance.now() - startMs
}

mkdirSync(project)
execFileSync(
  process.execPath,
  [join(import.meta.dirname, '../../bin/tidemark.js'), 'advisor', 'install', '--yes'],
  { env },
)
// An index in the background would slow the calls that are timed.
writeFileSync(join(dataDir, 'advisor/index-started'), '')
const hook: string = JSON.parse(readFileSync(join(home, '.claude/settings.json'), 'utf8')).hooks
  .PostToolUse[0].hooks[0].command
// The same Node, through the same shell.
writeFileSync(join(home, 'empty.cjs'), '')
const node = /^(?:'[^']*'|\S+)/.exec(hook)?.[0]
const bare = `${node} "${join(home, 'empty.cjs')}"`

await writeDemoHome(join(home, 'demo'), { nowMs: Date.now() })
const [largest = ''] = readdirSync(join(home, 'demo'), { recursive: true, encoding: 'utf8' })
  .map((name) => join(home, 'demo', name))
  .sort((a, b) => statSync(b).size - statSync(a).size)
const session = readFileSync(largest)
const opening = (bytes: number): Buffer => session.subarray(0, session.indexOf('\n', bytes) + 1)

const CALLS = {
  Edit: (index: number) => ({
    input: {
      file_path: join(project, `cart-${index}.ts`),
      old_string: 'let total',
      new_string: 'const total',
    },
    output: 'The file has been updated.',
  }),
  Bash: (index: number) => ({
    input: { command: `cd shop && npm test -- cart-${index} 2>&1 | tail -40` },
    output: `${' ✓ src/cart.test.ts (12 tests) 31ms\n'.repeat(38)} Test Files  38 passed (38)\n Tests  456 passed (456)\n`,
  }),
}

/** Appends a call and its result, and returns the hook's input for them. */
function makeCall(path: string, sessionId: string, name: keyof typeof CALLS, index: number): string {
  const { input, output } = CALLS[name](index)
  const id = `${name}-${index}`
  const usage = { input_tokens: 3, cache_read_input_tokens: 60_000 + index, output_tokens: 90 }
  const messages = [
    {
      role: 'assistant',
      id,
      model: 'claude-opus-5-6',
      usage,
      content: [{ type: 'tool_use', id, name, input }],
    },
    { role: 'user', content: [{ type: 'tool_result', tool_use_id: id, content: output }] },
  ]
  for (const message of messages)
    appendFileSync(
      path,
      `${JSON.stringify({ type: message.role, sessionId, timestamp: new Date(), message })}\n`,
    )
  const tool = { tool_name: name, tool_input: input, tool_use_id: id, tool_response: { stdout: output } }
  return JSON.stringify({
    session_id: sessionId,
    transcript_path: path,
    cwd: project,
    hook_event_name: 'PostToolUse',
    ...tool,
  })
}

const version = execFileSync(`${node} --version`, { shell: true, env, encoding: 'utf8' }).trim()
console.log(
  `${availableParallelism()} cores (${cpus()[0]?.model}), Node ${version}; medians of ${CALL_COUNT} calls\n`,
)
console.log('| Transcript | Call | Hook | Bare Node | Ratio |\n| --- | --- | --: | --: | --: |')
for (const [size, content] of [
  ['0.2 MB', opening(SMALL_BYTES)],
  ['70 MB', Buffer.concat([opening(Math.max(0, LARGE_BYTES - session.length)), session])],
] as const) {
  const sessionId = String(content.length)
  const path = join(home, `${sessionId}.jsonl`)
  writeFileSync(path, content)
  const input = makeCall(path, sessionId, 'Edit', CALL_COUNT)
  const firstMs = time(hook, input)
  console.log(`| ${size} | The first | ${firstMs.toFixed(0)} ms | | |`)
  if (firstMs > MAX_FIRST_CALL_MS) process.exitCode = 1

  for (const name of ['Edit', 'Bash'] as const) {
    // They take turns, so that a slow spell of the machine falls on both.
    const pairs = Array.from({ length: CALL_COUNT }, (_, index) => ({
      hookMs: time(hook, makeCall(path, sessionId, name, index)),
      bareMs: time(bare),
    }))
    const [hookMs, bareMs] = [
      percentile(
        pairs.map((pair) => pair.hookMs),
        0.5,
      ),
      percentile(
        pairs.map((pair) => pair.bareMs),
        0.5,
      ),
    ]
    console.log(
      `| ${size} | ${name} | ${hookMs.toFixed(0)} ms | ${bareMs.toFixed(0)} ms | ${(hookMs / bareMs).toFixed(2)} |`,
    )
    if (hookMs / bareMs > MAX_RATIO) process.exitCode = 1
  }

  const asEvent = (name: string): string => JSON.stringify({ ...JSON.parse(input), hook_event_name: name })
  console.log(`| ${size} | The turn's end, catching up | ${time(hook, asEvent('Stop')).toFixed(0)} ms | | |`)
  // A hook that fails is silent, and quick.
  const { cursor } = JSON.parse(
    readFileSync(join(dataDir, 'advisor/sessions', sessionId, 'state.json'), 'utf8'),
  )
  if (cursor.offset !== statSync(path).size || readdirSync(join(dataDir, 'advisor')).includes('faults.jsonl'))
    throw new Error('The hook did not follow the transcript.')
  console.log(`| ${size} | Saving the context | ${time(hook, asEvent('PreCompact')).toFixed(0)} ms | | |`)
}
