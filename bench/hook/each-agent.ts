/** The CPU time of each event in each agent, on a session that gains a step before every call. */
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { findLastingNode } from '@tidemark/hook/install/command-line'
import { hookCopyPath } from '@tidemark/hook/install/hook-copy'
import { readFaults } from '@tidemark/hook/state/faults'
import { listSeenSessions } from '@tidemark/hook/state/saved-sessions'
import { WRITERS, writeSession } from '@tidemark/simulator/agents/all'
import { rowsOf } from '@tidemark/simulator/agents/opencode'
import { type ScriptedSession, SESSION_ID, STORY, type Step } from '@tidemark/simulator/agents/story'
import { sessionIdIn } from '@tidemark/simulator/agents/writer'
import { percentile } from '../speed/server.ts'
import { type EventType, INPUTS } from './inputs.ts'

const CALL_COUNT = 7
const MAX_RATIO = 1.3
const OPENING_CALL_COUNT = 20
/** In the order in which they are timed, with the step that the transcript gains before each call. */
const STEP_BEFORE: [EventType, Step['type'] | null][] = [
  ['start', null],
  ['tool', 'call'],
  ['prompt', 'reply'],
  ['turn-end', 'reply'],
  ['before-round', 'reply'],
  ['after-round', 'round'],
]

const node = findLastingNode()

/** OpenCode's plugin answers the hook's questions. */
function excerptOf(script: ScriptedSession, afterId: string | null): object {
  const messages = rowsOf(script, true).messages.map(({ id, info, parts }) => ({
    info: { ...info, id, time: { created: 1, completed: 1 } },
    parts,
  }))
  const knownAt = messages.findIndex(({ info }) => info.id === afterId)
  return { session: {}, messages: messages.slice(knownAt + 1), isWhole: knownAt === -1 }
}

/** User and system time, as Bash counts it for its children. With a `script`, the input stays open for replies. */
async function timeCpuMs(
  home: string,
  args: string[],
  input = '',
  script?: ScriptedSession,
): Promise<number> {
  const env = { HOME: home, PATH: process.env.PATH, LC_ALL: 'C' }
  const child = spawn('bash', ['-c', '"$@" && times >&2', 'bash', node, ...args], { env })
  let stderr = ''
  child.stderr.on('data', (text) => (stderr += text))
  createInterface(child.stdout).on('line', (line) => {
    if (script && line.startsWith('{"question"'))
      child.stdin.write(`${JSON.stringify({ reply: excerptOf(script, JSON.parse(line).question) })}\n`)
  })
  child.stdin.on('error', () => {})[script ? 'write' : 'end'](`${input}\n`)
  await once(child, 'close')
  const [, user, system] = /^.*\n0m([\d.]+)s 0m([\d.]+)s\n$/.exec(stderr) ?? []
  if (!user) throw new Error(`The call failed: ${stderr}`)
  return (Number(user) + Number(system)) * 1000
}

async function timeAgent(agent: string, home: string): Promise<Map<EventType, number>> {
  const [writer, inputs] = [WRITERS.find((each) => each.agent === agent), INPUTS[agent]]
  if (!writer || !inputs) throw new Error(`The benchmark does not know the calls of ${agent}.`)
  const [projectFolder, dataDir, empty] = [join(home, 'project'), join(home, 'data'), join(home, 'empty.cjs')]
  mkdirSync(projectFolder)
  writeFileSync(empty, '')
  const install = ['advisor', 'install', '--yes', '--agent', agent, '--data-dir', dataDir]
  execFileSync(process.execPath, [join(import.meta.dirname, '../../bin/tidemark.js'), ...install], {
    env: { HOME: home, PATH: process.env.PATH },
  })
  // An index in the background would be counted too.
  writeFileSync(join(dataDir, 'advisor/index-started'), '')

  const script: ScriptedSession = { sessionId: SESSION_ID, steps: [] }
  const addStep = (type: Step['type'] | null): string => {
    const [step, atMs] = [STORY.find((each) => each.type === type), Date.now() + script.steps.length]
    if (step) script.steps.push({ ...step, id: `step-${atMs}`, atMs, at: new Date(atMs).toISOString() })
    return writeSession(writer, home, script)
  }
  const transcriptPath = addStep('prompt')
  for (let count = 0; count < OPENING_CALL_COUNT; count += 1) addStep('call')
  const session = { agent, sessionId: sessionIdIn(writer, SESSION_ID), transcriptPath, projectFolder }
  const hook = [hookCopyPath(dataDir), '--agent', agent, '--data-dir', dataDir]

  const ratios = new Map<EventType, number>()
  for (const [event, stepType] of STEP_BEFORE) {
    const input = inputs[event]?.(session)
    if (!input) continue
    const [hookMs, bareMs]: [number[], number[]] = [[], []]
    // They take turns, so that a slow spell of the machine falls on both.
    for (let count = 0; count < CALL_COUNT; count += 1) {
      addStep(stepType)
      hookMs.push(
        await timeCpuMs(home, hook, JSON.stringify(input), agent === 'opencode' ? script : undefined),
      )
      bareMs.push(await timeCpuMs(home, [empty]))
    }
    ratios.set(event, percentile(hookMs, 0.5) / percentile(bareMs, 0.5))
  }
  // A hook that fails is silent, and quick.
  const [fault] = readFaults(dataDir)
  if (fault || listSeenSessions(dataDir).length === 0)
    throw new Error(`The hook did not follow the session of ${agent}. ${fault?.cause ?? ''}`)
  return ratios
}

export async function timeAgents(agents: string[]): Promise<void> {
  const version = execFileSync(node, ['--version'], { encoding: 'utf8' }).trim()
  const events = STEP_BEFORE.map(([event]) => event)
  console.log(`CPU time as a multiple of a bare start of Node ${version}; medians of ${CALL_COUNT} calls\n`)
  console.log(`| Agent | ${events.join(' | ')} |\n| --- |${' --: |'.repeat(events.length)}`)
  for (const agent of agents) {
    const home = mkdtempSync(join(tmpdir(), 'tidemark-bench-'))
    const ratios = await timeAgent(agent, home).finally(() => rmSync(home, { recursive: true, force: true }))
    console.log(`| ${agent} | ${events.map((event) => ratios.get(event)?.toFixed(2) ?? '').join(' | ')} |`)
    if (Math.max(...ratios.values()) > MAX_RATIO) process.exitCode = 1
  }
  console.log()
}
