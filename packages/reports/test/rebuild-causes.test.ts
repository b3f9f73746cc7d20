import { writeSession } from '@tidemark/simulator/agents/all'
import { oldCopilot } from '@tidemark/simulator/agents/copilot'
import { ORIGINAL } from '@tidemark/simulator/agents/story'
import { codexThread } from '@tidemark/simulator/scenarios/codex-thread'
import { expect, test } from 'vitest'
import { cost } from '../src/cost/cost.ts'
import { exportRebuilds } from '../src/cost/rebuilds.ts'
import { listUsageWindows } from '../src/cost/usage-windows.ts'
import { ALL, contextOf } from './support/context.ts'
import { HOUR_MS, session, used } from './support/rounds.ts'

const WARM = used(0, 100_000)
const MISS = used(20_000, 80_000)
const diagnosed = (type: string) => ({
  ...MISS,
  extra: { message: { diagnostics: { cache_miss_reason: { type } } } },
})
const working = (model = 'claude-opus-4-6') =>
  session({ model }).shell('ls', { ...WARM, thinking: 'Look first.', extra: { record: { effort: 'high' } } })
const causesIn = async (transcript) =>
  exportRebuilds(await contextOf([transcript]), ALL).items.map(({ cause }) => cause)

test.each([
  ['tools-changed', 'the API says so', () => working().prompt('On.').reply(diagnosed('tools_changed'))],
  ['system-changed', 'the API says so', () => working().reply(diagnosed('system_changed'))],
  ['history-changed', 'the API says so', () => working().reply(diagnosed('messages_changed'))],
  ['model-switch', 'the API says so', () => working().reply(diagnosed('model_changed'))],
  [
    'idle',
    'it was cold anyway',
    () =>
      working()
        .wait(2 * HOUR_MS)
        .reply(diagnosed('tools_changed')),
  ],
  ['unexplained', 'the API does not know', () => working().reply(diagnosed('unavailable'))],
  ['effort-switch', 'effort fell', () => working().reply({ ...MISS, extra: { record: { effort: 'low' } } })],
  ['unexplained', 'effort is recorded on one side', () => working().reply(MISS)],
  [
    'restart',
    'the version rose',
    () =>
      session({ clientVersion: '2.1.39' })
        .reply(WARM)
        .reply({ ...MISS, extra: { record: { version: '9.0.0' } } }),
  ],
  [
    'restart',
    'the user left',
    () => working().prompt('<command-name>/exit</command-name>').prompt('On.').reply(MISS),
  ],
  [
    'tools-changed',
    'a tool was loaded',
    () => session().tool({ name: 'ToolSearch', input: {}, result: 'Loaded.' }, WARM).reply(MISS),
  ],
  ['thinking-dropped', 'the model drops it', () => working('claude-sonnet-4-5').prompt('On.').reply(MISS)],
  ['unexplained', 'the turn goes on', () => working('claude-sonnet-4-5').reply(MISS)],
  ['new-message', 'the model keeps its thinking', () => working('claude-opus-4-5').prompt('On.').reply(MISS)],
  [
    'new-message',
    'there was no thinking',
    () => session({ model: 'claude-sonnet-4-5' }).reply(WARM).prompt('On.').reply(MISS),
  ],
])('the cause is %s when %s', async (cause, _when, script) => {
  expect(await causesIn(script())).toEqual([cause])
})

test('a recorded reason with nothing lost is no rebuild', async () => {
  expect(await causesIn(working().reply({ ...diagnosed('tools_changed'), ...used(100_000, 0) }))).toEqual([])
})

test.each([
  ['gpt-5.4', 20, 'idle'],
  ['gpt-6.3-astra', 20, 'unexplained'],
  ['gpt-6.3-astra', 31, 'idle'],
])('a miss of %s after %i minutes is %s', async (model, minutes, cause) => {
  const steps = [
    { input: 50_000 },
    { input: 51_000, cached: 50_000 },
    { input: 52_000, afterMs: minutes * 60_000 },
  ]
  expect(await causesIn(codexThread(model, steps))).toEqual([cause])
})

test('a row of the export has its price, or the reason for none', async () => {
  const [priced, unpriced] = [working().reply(MISS), working('oracle-9000').wait(60_000).reply(MISS)]
  expect(exportRebuilds(await contextOf([priced, unpriced]), ALL).items).toEqual([
    {
      sessionId: priced.sessionId,
      agent: 'claude-code',
      lane: 'main',
      at: expect.stringMatching(/^2026-.*Z$/),
      cause: 'unexplained',
      lostTokens: 80_000,
      costUsd: 0.76,
      estimated: ['costUsd'],
      unknown: {},
    },
    expect.objectContaining({
      costUsd: null,
      estimated: [],
      unknown: { costUsd: expect.stringContaining('no known price') },
    }),
  ])
})

test('where no context is recorded, the rebuilds are unknown', async () => {
  const context = await contextOf([{ write: (home) => writeSession(oldCopilot, home, ORIGINAL) }])
  const { headlines, causes, unseenSessionCount } = cost(context, {})
  expect([headlines.usd.rebuilds, causes, unseenSessionCount]).toEqual([
    'Cache rebuilds are unknown for 1 session.',
    [],
    1,
  ])
  const { items } = listUsageWindows(context, { ...ALL, sort: 'at', order: 'asc' })
  expect(items.map(({ rebuilds }) => rebuilds.cost.usd)).toEqual([null])
})
