import { Changes, LaneWindow, WindowReport } from '@tidemark/contract/pages/window'
import { ClaudeTranscript } from '@tidemark/simulator'
import { describe, expect, test } from 'vitest'
import { changes } from '../src/changes.ts'
import { viewLaneWindow } from '../src/session/lane-window.ts'
import { viewTranscript } from '../src/session/transcript.ts'
import { windowReport } from '../src/window/window.ts'
import { contextOf } from './support/context.ts'

const DAY_MS = 86_400_000

/** Lines of 40 tokens each, with their number and line break. */
const source = (name: string, tokens: number) =>
  Array.from({ length: tokens / 40 }, () => name.padEnd(95, '.')).join('\n')
const file = (name: string, tokens: number) => ({ content: source(name, tokens) })
const start = (options = {}) => new ClaudeTranscript(options).prompt('Make the parser accept trailing commas')

function work(session: ClaudeTranscript, requestCount: number) {
  for (let count = 0; count < requestCount; count++) session.shell('npm test', { output: `${count} passed` })
  return session
}

function task(session: ClaudeTranscript, folder: string) {
  for (const name of ['one', 'two', 'three']) {
    session.read(`src/${folder}/${name}.ts`, file(folder + name, 4000)).edit(`src/${folder}/${name}.ts`)
  }
  return work(session, 25)
    .shell('git commit -am Finish', { output: '[main 1a2b3c4] Finish\n 3 files changed, 3 insertions(+)' })
    .reply('Committed.')
}

async function causesOf(...transcripts: ClaudeTranscript[]) {
  const context = await contextOf(transcripts)
  const report = WindowReport.parse(windowReport(context, {}))
  const found = report.causes.filter(({ cause, tokens }) => cause !== 'standing' && tokens > 0)
  const cause = (id: string) => report.causes.find((each) => each.cause === id) ?? expect.unreachable()
  return { context, report, cause, found: found.map((each) => each.cause).sort() }
}

const expectNear = (actual: number | null | undefined, planted: number) =>
  expect(Math.abs((actual ?? NaN) / planted - 1), `${actual} for ${planted}`).toBeLessThan(0.05)

describe('a planted cause is found at its size, and alone', () => {
  test('a file that never left', async () => {
    const session = work(start().read('src/legacy.ts', file('legacy', 12_000)), 40).reply()
    const { context, cause, found } = await causesOf(session)
    expect(found).toEqual(['never-left'])
    const { tokens, sentTokens, examples } = cause('never-left')
    expectNear(tokens, 12_000)
    expectNear(sentTokens, 12_000 * 41)
    const [example = expect.unreachable()] = examples
    expect(example).toMatchObject({ label: '/home/demo/app/src/legacy.ts', requestCount: 41 })
    expectNear(example.cost.usd, cause('never-left').cost.usd ?? NaN)
    const { items } = await viewTranscript(context, { ...example, offset: example.entryIndex, limit: 1 })
    expect(items[0]).toMatchObject({ kind: 'call', path: example.label })
  })

  test('duplicate reads: by the same tool, through the shell, and of lines already held', async () => {
    const session = start()
      .read('a.ts', file('a', 3000))
      .shell("sed -n '1,50p' b.ts", { output: source('b', 2000) })
      .read('a.ts', file('a', 3000))
      .shell('cat a.ts', { output: source('a', 3000) })
      .read('a.ts', { ...file('a', 1000), startLine: 11, totalLines: 75 })
      .shell('npm test')
      .shell("sed -n '1,50p' b.ts", { output: source('b', 2000) })
      .reply()
    const { report, cause, found } = await causesOf(session)
    expect(found).toEqual(['rereads'])
    expectNear(cause('rereads').tokens, 9000)
    expect(report.carry).toMatchObject({ readCount: 6, rereadCount: 4, rereadRate: 4 / 6 })
  })

  test('a whole file for one small edit', async () => {
    const { cause, found } = await causesOf(
      work(start().read('big.ts', file('big', 20_000)).edit('big.ts'), 30).reply(),
    )
    expect(found).toEqual(['whole-files'])
    expectNear(cause('whole-files').tokens, 19_400)
    // At $0.50 a million for 32 requests, less one more request of about 40,000 tokens.
    expectNear(cause('whole-files').change.saving.usd, (19_400 * 32 - 40_000) * 0.5e-6)
  })

  test('a finished task dragged into the next two', async () => {
    const session = task(start(), 'parser')
    const firstTokens = session.contextTokens - 20_000
    task(session.prompt('Export monthly invoices as spreadsheets'), 'billing')
    const bothTokens = session.contextTokens - 20_000
    task(session.prompt('Unrelated: make it log less'), 'logger')
    const { cause, found } = await causesOf(session)
    expect(found).toEqual(['many-tasks'])
    expect(cause('many-tasks').caseCount).toBe(2)
    expectNear(cause('many-tasks').tokens, bothTokens)
    // A task is 33 requests.
    expectNear(cause('many-tasks').sentTokens, 33 * (firstTokens + bothTokens))
    expect(cause('many-tasks').examples[0]?.label).toBe('Export monthly invoices as spreadsheets')
  })

  test('standing config, with a skill and a server that nobody uses', async () => {
    const config = {
      instructions: 'i'.repeat(5000),
      skills: [
        { name: 'release', description: 'r'.repeat(2500) },
        { name: 'tools:profile', description: 'p'.repeat(7500) },
      ],
      mcpServers: [
        { name: 'tracker', tools: ['find'], instructions: 't'.repeat(2500) },
        { name: 'browser', tools: ['open'], instructions: 'b'.repeat(10_000) },
      ],
    }
    const sessions = [0, 1, 2].map((day) =>
      work(
        new ClaudeTranscript({ clientVersion: '2.1.358', startAtMs: Date.UTC(2026, 2, 2, 12) + day * DAY_MS })
          .standing(config)
          .prompt('Go'),
        8,
      ),
    )
    sessions[0]
      ?.tool({ name: 'Skill', input: { skill: 'release' }, result: 'ok' })
      .tool({ name: 'mcp__tracker__find', input: {}, result: 'ok' })
    const { report, cause, found } = await causesOf(...sessions)
    expect(found).toEqual([])
    expectNear(cause('standing').tokens, 3 * 31_000)
    const [{ latest, unused, days } = expect.unreachable()] = report.projects
    expect(days).toHaveLength(3)
    expect(latest.pieces.map(({ name, usedSessionCount }) => [name, usedSessionCount])).toEqual([
      ['browser', 0],
      ['tools:profile', 0],
      ['/home/demo/app/CLAUDE.md', null],
      ['tracker', 1],
      ['release', 1],
    ])
    expectNear(latest.unitemisedTokens, 20_000)
    expectNear(unused.tokens, 7000)
    expectNear(cause('standing').change.saving.usd, 7000 * 26 * 0.5e-6)
  })
})

test('sessions that only look alike show no cause', async () => {
  const lookalikes: ((session: ClaudeTranscript) => ClaudeTranscript)[] = [
    (session) => task(session, 'parser'),
    (session) => session.read('a.ts', file('a', 2000)).edit('a.ts').read('a.ts', file('a', 2000)),
    (session) =>
      session
        .read('a.ts', file('a', 2000))
        .shell("sed -i 's/a/b/' a.ts")
        .shell('cat a.ts', { output: source('b', 2000) }),
    (session) =>
      session
        .read('a.ts', file('a', 2000))
        .shell('npm run format')
        .shell('cat a.ts', { output: source('b', 2000) }),
    (session) => session.read('a.ts', file('a', 2000)).read('a.ts', file('changed', 2000)),
    (session) =>
      session
        .read('a.ts', { ...file('a', 2000), totalLines: 100 })
        .read('a.ts', { ...file('a', 2000), startLine: 51 }),
    (session) =>
      session.read('a.ts', file('a', 4000)).reply().microcompact().reply().read('a.ts', file('a', 4000)),
    (session) =>
      session.read('a.ts', file('a', 2000)).subagent((lane) => lane.read('a.ts', file('a', 2000)).reply()),
    (session) =>
      work(session.read('a.ts', file('a', 8000)).reply().compact().read('a.ts', file('a', 8000)), 30),
    (session) => work(session.read('a.ts', file('a', 8000)), 30).reply('The limit is set in a.ts.'),
    (session) => work(session.read('AGENTS.md', file('rules', 8000)), 30),
    (session) => session.read('a.ts', file('a', 8000)).edit('a.ts', { newText: source('b', 4000) }),
    (session) => task(task(session, 'parser').prompt('Export monthly invoices as spreadsheets'), 'parser'),
    (session) => task(task(session, 'parser').prompt('Please document that behaviour'), 'docs'),
  ]
  const { report } = await causesOf(
    ...lookalikes.map((script, index) => script(start({ sessionId: `clean-${index}` })).reply()),
  )
  const habits = report.causes.filter(({ cause }) => cause !== 'standing')
  expect(
    habits.flatMap(({ cause, examples }) => examples.map(({ sessionId }) => `${cause} in ${sessionId}`)),
  ).toEqual([])
  expect(habits.map(({ tokens, change }) => [tokens, change.saving.usd])).toEqual([
    [0, 0],
    [0, 0],
    [0, 0],
    [0, 0],
  ])
})

test('no token is charged to two causes', async () => {
  const session = start()
    .read('big.ts', file('big', 20_000))
    .edit('big.ts')
    .read('old.ts', file('old', 6000))
    .read('old.ts', file('old', 6000))
  const finishedTokens = task(session, 'parser').contextTokens - 20_000
  task(session.prompt('Export monthly invoices as spreadsheets').read('new.ts', file('new', 3000)), 'billing')
  const { cause, found } = await causesOf(session)
  expect(found).toEqual(['many-tasks', 'never-left', 'rereads', 'whole-files'])
  expectNear(cause('rereads').tokens, 6000)
  expectNear(cause('whole-files').tokens, 19_400)
  expectNear(cause('many-tasks').tokens, finishedTokens - 6000 - 19_400)
  expectNear(cause('never-left').tokens, 3000)
})

describe('carry spend', () => {
  const twoModels = () =>
    start()
      .reply({ usage: { inputTokens: 1000, cacheWriteTokens: 20_000, outputTokens: 500 } })
      .wait(2 * DAY_MS)
      .switchModel('claude-haiku-4-5')
      .reply({ usage: { cacheReadTokens: 30_000, outputTokens: 500 } })
  const [opusUsd, haikuUsd] = [(1000 * 5 + 20_000 * 6.25) / 1e6, (30_000 * 0.1) / 1e6]

  test('is the input at each model’s own rates, in the report and on the session’s page', async () => {
    const session = twoModels()
    const { context, report } = await causesOf(session)
    expect(report.carry.spend.usd).toBeCloseTo(opusUsd + haikuUsd, 6)
    expect(report.sources.reduce((sum, { cost }) => sum + (cost.usd ?? NaN), 0)).toBeCloseTo(
      opusUsd + haikuUsd,
      6,
    )
    const lane = LaneWindow.parse(
      viewLaneWindow(context, { agent: 'claude-code', sessionId: session.sessionId, lane: 'main' }),
    )
    expect(lane.carrySpend.usd).toBeCloseTo(opusUsd + haikuUsd, 6)
    expect(
      [0, 1].map((index) => lane.sources.reduce((sum, { tokens }) => sum + (tokens[index] ?? NaN), 0)),
    ).toEqual([21_000, 30_000])
  })

  test('follows the filters inside a session', async () => {
    const context = await contextOf([twoModels()])
    expect(changes(context, { model: 'haiku' }).carry.spend.usd).toBeCloseTo(haikuUsd, 6)
    expect(changes(context, { until: '2026-03-03T00:00:00Z' }).carry.spend.usd).toBeCloseTo(opusUsd, 6)
    expect(windowReport(context, { project: 'elsewhere' }).headline).toBe('No sessions found.')
  })

  test('is unknown, not zero, for a model with no price', async () => {
    const { report, cause } = await causesOf(
      work(start({ model: 'house-model' }).read('a.ts', file('a', 4000)), 30),
    )
    expect(report.carry.spend.usd).toBeNull()
    expect(cause('never-left')).toMatchObject({
      caseCount: 1,
      cost: { usd: null },
      change: { saving: { usd: null } },
    })
  })

  test('counts once what a fork inherits', async () => {
    const parent = start().read('a.ts', file('a', 4000)).read('a.ts', file('a', 4000)).reply()
    const fork = parent.fork().prompt('Go on').reply()
    const { report } = await causesOf(parent, fork)
    const { inputTokens, cacheReadTokens, cacheWriteTokens } = ClaudeTranscript.truthOf([parent, fork]).totals
    expect(report.carry).toMatchObject({
      sentTokens: inputTokens + cacheReadTokens + cacheWriteTokens,
      rereadCount: 1,
    })
  })
})

test('the heaviest item is the one carried longest, not the largest', async () => {
  const session = work(start().read('early.ts', file('early', 4000)), 60)
    .read('late.ts', file('late', 8000))
    .reply()
  const { heaviest } = viewLaneWindow(await contextOf([session]), {
    agent: 'claude-code',
    sessionId: session.sessionId,
    lane: 'main',
  })
  expect(heaviest.slice(0, 2)).toMatchObject([
    { name: 'Read', path: '/home/demo/app/early.ts', requestCount: 62 },
    { name: 'Read', path: '/home/demo/app/late.ts', requestCount: 1 },
  ])
})

test('the changes come largest first, and none where there is nothing to save', async () => {
  const wasteful = start({ cwd: '/home/demo/shop' })
    .read('big.ts', file('big', 20_000))
    .edit('big.ts')
    .read('a.ts', file('a', 6000))
    .read('a.ts', file('a', 6000))
  const context = await contextOf([work(wasteful, 15), task(start(), 'parser')])
  expect(Changes.parse(changes(context, {})).savings.map(({ id }) => id)).toEqual(['whole-files', 'rereads'])
  expect(changes(context, { project: 'app' }).savings).toEqual([])
})

test('a skill that only a fork used is used, and one that it inherits counts once', async () => {
  const skills = ['release', 'tools:profile', 'review', 'idle'].map((name) => ({
    name,
    description: 'd'.repeat(2500),
  }))
  const call = (skill: string) => ({ name: 'Skill', input: { skill }, result: 'ok' })
  const parent = new ClaudeTranscript({ clientVersion: '2.1.358' })
    .standing({ skills })
    .prompt('Go')
    .tool(call('review'))
    .reply()
  const fork = parent.fork().prompt('Ship it').tool(call('release')).tool(call('profile')).reply()
  const { report } = await causesOf(parent, fork)
  const uses = report.projects[0].latest.pieces.map(({ name, usedSessionCount }) => [name, usedSessionCount])
  expect(Object.fromEntries(uses)).toEqual({ release: 1, 'tools:profile': 1, review: 1, idle: 0 })
})

test('the savings of two periods add up to that of both, though the remedy is paid for in the first', async () => {
  const session = start({ startAtMs: Date.UTC(2026, 2, 2, 15) })
    .read('big.ts', file('big', 20_000))
    .edit('big.ts')
    .reply()
  const context = await contextOf([work(session.wait(2 * DAY_MS).prompt('Go on'), 7).reply()])
  const cut = '2026-03-04T00:00:00Z'
  const [both, before, after] = [{}, { until: cut }, { since: cut }].map(
    (filter) =>
      windowReport(context, filter).causes.find(({ cause }) => cause === 'whole-files')?.change.saving.usd ??
      NaN,
  )
  // The file is sent with two requests before the cut and eight after it.
  expect(before / both).toBeCloseTo(0.2, 4)
  expect(after / both).toBeCloseTo(0.8, 4)
})
