import { openDatabase } from '@tidemark/simulator/agents/opencode'
import { CWD } from '@tidemark/simulator/agents/story'
import { queryRounds } from '@tidemark/store/queries'
import { readerFor } from '@tidemark/transcripts'
import { expect, test } from 'vitest'
import { scratchHome, sessionOf } from '../support/scratch-home.ts'
import { itemsOf, totalsOf } from './answers.ts'

const time = (second: number) => ({ created: 1e12 + second * 1000 })
const tokens = (input: number) => ({ input, output: 7, reasoning: 3, cache: { read: 0, write: 0 } })
const user = (second) => [`m${second}`, 'user', { time: time(second), text: 'Prune it' }]
const reply = (second, input, content = []) => [
  `m${second}`,
  'assistant',
  { time: time(second), model: { id: 'gpt-5.4' }, tokens: tokens(input), content },
]
const round = (second, fields = {}) => [
  `m${second}`,
  'compaction',
  { time: time(second), status: 'completed', reason: 'manual', summary: 'Pruned.', ...fields },
]

function change(home: string, edit: (database) => unknown) {
  const database = openDatabase(home)
  edit(database)
  database.close()
  return database.name
}

function saveV2(database, id, rows, { parentId = null, forkedFrom = null } = {}) {
  database.exec(`
    create table if not exists session_v2 (id primary key, parent_id, fork_session_id, directory, title, version, time_created, time_updated);
    create table if not exists session_message (id primary key, session_id, type, seq, time_updated, data)`)
  database
    .prepare("replace into session_v2 values (?, ?, ?, ?, 'Orchard', '2.0.3', ?, 1)")
    .run(id, parentId, forkedFrom, CWD, time(forkedFrom ? 8 : 0).created)
  rows.forEach(([rowId, type, data], seq) =>
    database
      .prepare('replace into session_message values (?, ?, ?, ?, 1, ?)')
      .run(id === 'ses_a' ? rowId : id + rowId, id, type, seq, JSON.stringify(data)),
  )
}

/** A request and a round, whose summarising call the upgrade does not copy. */
function saveV1(database) {
  database
    .prepare("insert into session values ('ses_a', null, ?, 'Orchard', '1.19.5', null, ?, 1)")
    .run(CWD, time(0).created)
  const assistant = (input) => ({
    role: 'assistant',
    modelID: 'gpt-5.4',
    finish: 'stop',
    tokens: { ...tokens(input), total: input + 10 },
  })
  const messages = [
    [{ role: 'user' }, { type: 'text', text: 'Prune it' }],
    [assistant(1000), { type: 'text', text: 'Done.' }],
    [{ role: 'user' }, { type: 'compaction', auto: false }],
    [
      { ...assistant(2000), summary: true, parentID: 'm3' },
      { type: 'text', text: 'Pruned.' },
    ],
  ]
  messages.forEach(([info, part], index) => {
    const id = `m${index + 1}`
    database
      .prepare("insert into message values (?, 'ses_a', 1, ?)")
      .run(id, JSON.stringify({ ...info, time: time(index + 1) }))
    database.prepare("insert into part values (?, ?, 'ses_a', 1, ?)").run(`p${id}`, id, JSON.stringify(part))
  })
}

const COPIED = [user(1), reply(2, 1000), round(3)]
const DROP_V1 = 'drop table session; drop table message; drop table part'

test.each([false, true])('an upgrade and a fork repeat nothing (indexed before: %s)', async (wasIndexed) => {
  const scratch = scratchHome()
  change(scratch.home, saveV1)
  if (wasIndexed) await scratch.index()
  change(scratch.home, (database) => {
    saveV2(database, 'ses_a', [...COPIED, reply(5, 4000)])
    saveV2(database, 'ses_b', [...COPIED, reply(5, 4000), reply(9, 8000)], { forkedFrom: 'ses_a' })
  })
  const check = async () => {
    const store = await scratch.index()
    expect(totalsOf(store)).toEqual({ input: 15_000, output: 40, cached: 0 })
    expect(queryRounds(store, {})).toHaveLength(1)
    expect(sessionOf(store, 'ses_b', 'opencode').billedRequests).toHaveLength(1)
  }
  await check()
  change(scratch.home, (database) => database.exec(DROP_V1))
  await check()
})

test('a database that only OpenCode 2 wrote gives rounds, tools and subagents, and is followed', async () => {
  const scratch = scratchHome()
  const state = {
    status: 'completed',
    input: { command: 'make' },
    content: [{ type: 'text', text: 'No rule' }],
    metadata: { exit: 2 },
  }
  const rows = [
    user(1),
    reply(2, 1000, [{ type: 'tool', id: 'c', name: 'shell', state }]),
    ['idle', 'idle', { time: time(2.5) }],
    round(3, { status: 'failed', tokens: tokens(500) }),
    round(4, { reason: 'auto', tokens: tokens(2000) }),
  ]
  const path = change(scratch.home, (database) => {
    database.exec(DROP_V1)
    saveV2(database, 'ses_a', rows)
    saveV2(database, 'ses_c', [user(2), reply(3, 300)], { parentId: 'ses_a' })
  })
  expect(totalsOf(await scratch.index()).input).toBe(3800)
  change(scratch.home, (database) => {
    database.exec(DROP_V1)
    saveV2(database, 'ses_a', [...rows, reply(5, 400)])
  })
  const store = await scratch.index()
  const { lanes } = sessionOf(store, 'ses_a', 'opencode')
  expect(lanes.map(({ lane }) => lane)).toEqual(['main', 'ses_c'])
  expect(lanes[0].rounds).toMatchObject([
    {
      trigger: 'auto',
      summary: 'Pruned.',
      before: { contextTokens: 1000 },
      after: { contextTokens: 400 },
      summarisingCalls: [{ model: 'gpt-5.4' }],
    },
  ])
  expect(itemsOf(store, 'ses_a', 'opencode')).toMatchObject([
    { kind: 'prompt', text: 'Prune it' },
    { kind: 'call', tool: 'shell', text: 'make' },
    { kind: 'result', detail: { exitCode: 2 } },
  ])
  expect(readerFor('opencode').readAt(path, 'm1')).toMatchObject([{ text: 'Prune it' }])
  expect(readerFor('opencode').read(path, null, Infinity).tally.unknownTypes).toEqual([])
})
