/** Runs the real Claude Code, only ever with a scratch home, a clean environment and the mock API. */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { findClient } from '../../scripts/find-client.js'
import { type Reply, startMockApi } from './mock-api.ts'

export type Place = { home: string; project: string; variables?: Record<string, string> }

const TIMEOUT_MS = 100_000
const HEADLESS = [
  ['--model', 'claude-sonnet-4-6'],
  ['--permission-mode', 'default'],
  ['--allowedTools', 'Bash,Read,Edit,Write,mcp__tidemark'],
  ['--output-format', 'stream-json', '--verbose'],
].flat()

async function spawnClient({ home, project, variables }: Place, args: string[], apiUrl: string) {
  const client = findClient('claude-code')
  if (!client) throw new Error('Claude Code is not installed. Run: node scripts/get-client.ts claude-code')
  const temporary = join(home, 'tmp')
  mkdirSync(temporary, { recursive: true })
  const child = spawn(client, args, {
    cwd: project,
    env: {
      PATH: process.env.PATH,
      HOME: home,
      USERPROFILE: home,
      TMPDIR: temporary,
      ANTHROPIC_BASE_URL: apiUrl,
      ANTHROPIC_API_KEY: 'dummy',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      ...variables,
    },
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: TIMEOUT_MS,
  })
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ])
  if (code !== 0) throw new Error(`claude ${args.join(' ')} exited with ${code}:\n${stderr}${stdout}`)
  return stdout
}

/** Fails unless the client exits 0. */
export async function runClient(
  place: Place,
  args: string[],
  replies: Reply[] = [],
  summary = 'Work went on.',
) {
  const api = await startMockApi(replies, summary)
  try {
    return { stdout: await spawnClient(place, args, api.url), requests: api.requests }
  } finally {
    api.stop()
  }
}

/** One prompt, and all that follows it. `shown` is what the client tells the user, other than the model's replies. */
export async function takeTurn(
  place: Place,
  prompt: string,
  replies: Reply[],
  { continues = false, resumes = '', forks = false, summary = undefined as string | undefined } = {},
) {
  const args = [
    '-p',
    prompt,
    ...HEADLESS,
    ...(continues ? ['--continue'] : []),
    ...(resumes ? ['--resume', resumes] : []),
    ...(forks ? ['--fork-session'] : []),
  ]
  const { stdout, requests } = await runClient(place, args, replies, summary)
  const events = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  const shown = events.filter(({ subtype }) => subtype === 'informational').map(({ content }) => content)
  return { events, requests, shown: shown.join('\n'), sessionId: events.at(-1).session_id as string }
}
