import { rmSync } from 'node:fs'
import { CWD, FORK_ID as CHILD_ID, SESSION_ID } from '@tidemark/simulator/agents/story'
import { querySessions } from '@tidemark/store/queries'
import { expect, test } from 'vitest'
import { scratchHome, sessionOf } from '../support/scratch-home.ts'
import { toJsonl, totalsOf } from './answers.ts'

const PROJECT = '.pi/agent/sessions/--work-orchard--'
const PARENT = `${PROJECT}/2026-03-02T09-00-00-000Z_${SESSION_ID}`
const CHILD = `${PARENT}/ab12/run-1/session.jsonl`
const usage = (input: number) => ({ input, output: input / 100, cacheRead: 0, cacheWrite: 0 })
const reply = (input: number) => ({
  role: 'assistant',
  model: 'gpt-5.4',
  content: [],
  usage: usage(input),
  timestamp: input,
})
const at = (second: number) => new Date(1e12 + second * 1000)
const session = (id, messages) =>
  toJsonl([
    { type: 'session', id, cwd: CWD, timestamp: at(0) },
    ...messages.map((message, index) => ({
      type: 'message',
      id: `e${index}`,
      timestamp: at(index + 1),
      message,
    })),
  ])
const log = (messages) =>
  toJsonl(
    [
      { recordType: 'stdout' },
      ...messages.map((message) => ({ recordType: 'message', usage: message.usage, message })),
    ].map((record, index) => ({
      ...record,
      runId: 'ab12',
      childIndex: 1,
      cwd: CWD,
      timestamp: at(index + 0.5),
    })),
  )
const REPLIES = [reply(3000), reply(4000)]

test.each([PARENT, PROJECT])(
  "an extension's log under %s adds nothing to the child's session",
  async (folder) => {
    const scratch = scratchHome()
    scratch.write(CHILD, session(CHILD_ID, REPLIES))
    scratch.write(`${folder}/subagent-artifacts/ab12_scout_1_transcript.jsonl`, log(REPLIES))
    const store = await scratch.index()
    expect(totalsOf(store).input).toBe(7000)
    expect(querySessions(store, {})).toMatchObject([{ sessionId: CHILD_ID, requestCount: 2 }])
  },
)

test('either copy counts alone, and the other adds nothing when the first has gone', async () => {
  const files = [
    [CHILD, session(CHILD_ID, REPLIES)],
    [`${PROJECT}/subagent-artifacts/ab12_scout_1_transcript.jsonl`, log(REPLIES)],
  ]
  for (const order of [files, files.toReversed()]) {
    const scratch = scratchHome()
    for (const [path, text] of order) {
      const written = scratch.write(path, text)
      expect(totalsOf(await scratch.index()).input).toBe(7000)
      rmSync(written)
    }
  }
})

const filed = { sessionFile: CHILD, usage: usage(7000) }

test.each([
  ['no children', undefined, 9000],
  ['a child with a session file', { results: [filed] }, 0],
  ['one child with a file and one without', { results: [filed, { usage: usage(2000) }] }, 2000],
])('the usage of a tool with %s is billed once, and is no context', async (_name, details, input) => {
  const scratch = scratchHome()
  const result = {
    role: 'toolResult',
    toolCallId: 'c',
    toolName: 'ask',
    content: [],
    usage: usage(9000),
    details,
  }
  scratch.write(`${PARENT}.jsonl`, session(SESSION_ID, [reply(1000), result]))
  const store = await scratch.index()
  expect(totalsOf(store)).toEqual({ input: 1000 + input, output: 10 + input / 100, cached: 0 })
  expect(sessionOf(store, SESSION_ID, 'pi').lanes[0].requests).toHaveLength(1)
})
