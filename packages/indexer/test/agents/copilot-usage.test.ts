import { appendFileSync, mkdirSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { CWD, SESSION_ID } from '@tidemark/simulator/agents/story'
import { querySessions } from '@tidemark/store/queries'
import { expect, test } from 'vitest'
import { scratchHome, sessionOf } from '../support/scratch-home.ts'
import { toJsonl, totalsOf } from './answers.ts'

const Database = createRequire(import.meta.resolve('@tidemark/transcripts'))('better-sqlite3')

const EVENTS = `.copilot/session-state/${SESSION_ID}/events.jsonl`
const model = 'gpt-5.4'
const at = (second: number) => new Date(1e12 + second * 1000).toISOString()
const event = (second, type, data) => ({ id: `e${second}`, timestamp: at(second), type, data })
const reply = (second, outputTokens) =>
  event(second, 'assistant.message', { model, content: 'Done.', outputTokens })
const exit = (second, inputTokens, outputTokens) =>
  event(second, 'session.shutdown', { modelMetrics: { [model]: { usage: { inputTokens, outputTokens } } } })
const round = (second) =>
  event(second, 'session.compaction_complete', {
    success: true,
    compactionTokensUsed: { model, inputTokens: 8000, outputTokens: 90 },
  })

/** Each row is its second, input and output. */
function addRows(home: string, rows: number[][]) {
  mkdirSync(join(home, '.copilot'), { recursive: true })
  const database = new Database(join(home, '.copilot/session-store.db'))
  database.exec(`
    create table if not exists sessions (id primary key, cwd);
    create table if not exists assistant_usage_events (id integer primary key, session_id, model, created_at, input_tokens, output_tokens);
    replace into sessions values ('${SESSION_ID}', '${CWD}')`)
  const insert = database.prepare('insert into assistant_usage_events values (null, ?, ?, ?, ?, ?)')
  for (const [second, ...counts] of rows)
    insert.run(SESSION_ID, model, at(second).replace('T', ' ').slice(0, 19), ...counts)
  database.close()
  return database.name
}

async function figuresOf(scratch) {
  const store = await scratch.index()
  const { input, output } = totalsOf(store)
  const [{ requestCount, unmeteredRequestCount }] = querySessions(store, {})
  return [input, output, requestCount, unmeteredRequestCount]
}

const contextsOf = async (scratch) =>
  sessionOf(await scratch.index(), SESSION_ID, 'copilot').lanes[0].requests.map((each) => each.contextTokens)

test.each([
  ['carry on', [reply(1, 10), exit(2, 1000, 10), reply(3, 30), exit(4, 6000, 40)], [6000, 40, 2, 0]],
  [
    'start again, and rise',
    [reply(1, 10), exit(2, 1000, 10), reply(3, 30), exit(4, 5000, 30)],
    [6000, 40, 2, 0],
  ],
  [
    'start again, the same',
    [reply(1, 10), exit(2, 1000, 10), reply(3, 10), exit(4, 1000, 10)],
    [2000, 20, 2, 0],
  ],
  ['carry on through an idle run', [reply(1, 10), exit(2, 1000, 10), exit(4, 1000, 10)], [1000, 10, 1, 0]],
  ['start again at a round', [reply(1, 10), round(2), reply(3, 30), exit(4, 2000, 30)], [10_000, 130, 3, 1]],
])('totals that %s', async (_name, events, expected) => {
  const scratch = scratchHome()
  scratch.write(EVENTS, toJsonl(events))
  expect(await figuresOf(scratch)).toEqual(expected)
})

const STORY = [reply(1, 10), reply(2, 10), round(3), reply(4, 30), exit(5, 2000, 30)]
const ROWS = [
  [1, 5000, 10],
  [2, 7000, 10],
  [3, 8000, 90],
  [4, 2000, 30],
]
const WHOLE = [22_000, 140, 4, 0]

test('the session store completes each request, in either order, and after either file has gone', async () => {
  const writers = [
    (scratch) => scratch.write(EVENTS, toJsonl(STORY)),
    (scratch) => addRows(scratch.home, ROWS),
  ]
  for (const order of [writers, writers.toReversed()]) {
    const scratch = scratchHome()
    for (const write of order) {
      const path = write(scratch)
      await scratch.index()
      rmSync(path)
    }
    expect(await figuresOf(scratch)).toEqual(WHOLE)
    expect(await contextsOf(scratch)).toEqual([5000, 7000, 2000])
  }
})

test('a live session is right as both files grow', async () => {
  const scratch = scratchHome()
  const path = scratch.write(EVENTS, '')
  let input = 0
  for (const [index, row] of ROWS.entries()) {
    addRows(scratch.home, [row])
    input += row[1]
    expect((await figuresOf(scratch))[0]).toBe(input)
    appendFileSync(path, toJsonl([STORY[index]]))
    expect((await figuresOf(scratch))[0]).toBe(input)
  }
  appendFileSync(path, toJsonl(STORY.slice(-1)))
  expect(await figuresOf(scratch)).toEqual(WHOLE)
})

test('a total supplies what the store lacks', async () => {
  const scratch = scratchHome()
  scratch.write(EVENTS, toJsonl([reply(1, 10), reply(60, 10), exit(61, 12_000, 20)]))
  addRows(scratch.home, [[60, 7000, 10]])
  expect(await figuresOf(scratch)).toEqual([12_000, 20, 2, 0])
  expect(await contextsOf(scratch)).toEqual([7000])
})

test.each([
  [
    'records usage itself',
    [
      event(1, 'session.usage_record', { usage: { model, inputTokens: 5000, outputTokens: 10 } }),
      reply(2, 10),
    ],
  ],
  ['records no output', [reply(2, undefined)]],
])('a client that %s counts the request once', async (_name, events) => {
  const scratch = scratchHome()
  scratch.write(EVENTS, toJsonl([...events, exit(3, 5000, 10)]))
  addRows(scratch.home, ROWS.slice(0, 1))
  expect(await figuresOf(scratch)).toEqual([5000, 10, 1, 0])
  expect(await contextsOf(scratch)).toEqual([5000])
})

test('a reply whose usage is written as zeros is a request of unknown cost, and an empty one is none', async () => {
  const scratch = scratchHome()
  const empty = event(3, 'assistant.message', { model, content: '', outputTokens: 0 })
  const call = event(2, 'assistant.message', { model, toolRequests: [{ name: 'bash' }], outputTokens: 0 })
  scratch.write(EVENTS, toJsonl([reply(1, 0), call, empty, exit(4, 0, 0)]))
  expect(await figuresOf(scratch)).toEqual([0, 0, 2, 2])
})
