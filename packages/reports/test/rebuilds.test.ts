import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { cost } from '../src/cost/cost.ts'
import { exportRebuilds, listRebuilds } from '../src/cost/rebuilds.ts'
import { listUsageWindows } from '../src/cost/usage-windows.ts'
import { listRounds } from '../src/rounds.ts'
import { ALL, contextOf } from './support/context.ts'
import { HOUR_MS, session, used } from './support/rounds.ts'

const BY_TIME = { ...ALL, sort: 'at', order: 'asc' } as const

const everyCause = () =>
  session()
    .reply(used(0, 100_000))
    .wait(0.9 * HOUR_MS)
    .reply(used(100_000, 0))
    .wait(24 * HOUR_MS)
    .reply(used(20_000, 80_000))
    .reply(used(91_000, 9000))
    .reply(used(60_000, 40_000))
    .microcompact()
    .reply(used(20_000, 60_000))
    .wait(2 * HOUR_MS)
    .compact()
    .reply(used(20_000, 10_000))
    .wait(2 * HOUR_MS)
    .switchModel('claude-sonnet-4-6')
    .reply(used(0, 30_000))

test('each rebuild takes the first cause that fits, at its own model’s rates', async () => {
  const context = await contextOf([everyCause()])
  const { items } = listRebuilds(context, BY_TIME)
  // Opus writes for $10 and reads for $0.50; Sonnet for $6 and $0.30. The 9% loss is no miss.
  expect(items.map(({ cause, requestIndex, cost }) => [cause, requestIndex, cost.tokens, cost.usd])).toEqual([
    ['idle', 2, 80_000, 0.76],
    ['new-message', 4, 40_000, 0.38],
    ['shrink', 5, 60_000, 0.57],
    ['compaction', 6, 10_000, 0.095],
    ['model-switch', 7, 30_000, 0.171],
  ])
  expect(cost(context, {}).headlines.usd.rebuilds).toBe(
    'Rebuilding the cache cost ~$2.00; 38% of that followed a break that let it expire.',
  )
})

test('a cause names its four costliest sessions, and subtotals the rest', async () => {
  // Each break loses the whole context, at $9.50 a million.
  const afterBreak = (tokens: number, index: number) =>
    session({ sessionId: `lost-${tokens}`, seed: index })
      .reply(used(0, tokens))
      .wait(2 * HOUR_MS)
      .reply(used(0, tokens))
  const context = await contextOf([20_000, 120_000, 40_000, 100_000, 60_000, 80_000].map(afterBreak))
  const { costliest, others } = cost(context, {}).causes[0].sessions.usd
  expect(costliest.map(({ cost }) => cost.usd)).toEqual([1.14, 0.95, 0.76, 0.57])
  expect(costliest[0].sessionId).toBe('lost-120000')
  expect(others).toMatchObject({ sessionCount: 2, rebuildCount: 2, cost: { usd: 0.57, tokens: 60_000 } })
})

test('the model and date filters apply to each rebuild', async () => {
  const context = await contextOf([everyCause()])
  const causes = (filter: object) =>
    listRebuilds(context, { ...BY_TIME, ...filter }).items.map(({ cause }) => cause)
  expect(causes({ model: 'sonnet' })).toEqual(['model-switch'])
  expect(causes({ since: '2026-03-03T16:00Z' })).toEqual(['compaction', 'model-switch'])
  expect(causes({ until: '2026-03-03T00:00Z' })).toEqual([])
})

test('a five-minute cache is idle sooner, and a fork does not count its parent’s rebuilds', async () => {
  const parent = session({ cacheTtl: '5m' }).reply().wait(400_000).reply().reply()
  const { items } = listRebuilds(await contextOf([parent, parent.fork().prompt('More.').reply()]), BY_TIME)
  expect(items.map(({ cause, sessionId }) => [cause, sessionId])).toEqual([['idle', parent.sessionId]])
})

test('a usage window opens with the first request of any project, whatever the filter', async () => {
  const at = (hour: number) => Date.UTC(2026, 2, 2) + hour * HOUR_MS
  const early = session({ cwd: '/home/demo/early', startAtMs: at(9.1) }).reply(used(0, 10_000))
  const late = session({ cwd: '/home/demo/late', startAtMs: at(11.5) })
    .reply(used(0, 100_000))
    .compact()
    .reply(used(20_000, 10_000))
    .wait(3 * HOUR_MS)
    .reply(used(0, 30_000))
  const { items } = listUsageWindows(await contextOf([early, late]), { ...BY_TIME, project: 'late' })
  expect(items.map(({ startedAt, spend }) => [startedAt, spend.usd, spend.tokens])).toEqual([
    ['2026-03-02T09:00:00.000Z', 1.11, 130_000],
    ['2026-03-02T14:30:00.000Z', 0.3, 30_000],
  ])
  expect(items[0].slices.findIndex(({ tokens }) => tokens > 0)).toBe(10)
  expect(items[0].rounds.places).toEqual([expect.closeTo(0.5, 1)])
  expect(items.map(({ rebuilds }) => rebuilds.cost.usd)).toEqual([0.095, 0.285])
})

test('each figure of a usage window is the sum of the list that it opens, under any filter', async () => {
  const context = await contextOf([everyCause()])
  const sum = (values: (number | null)[]) => values.reduce((total, usd) => total + usd, 0)
  const times = exportRebuilds(context, ALL).items.map(({ at }) => at)
  const filters = fc.record(
    { model: fc.constantFrom('opus', 'sonnet'), since: fc.constantFrom(...times) },
    { requiredKeys: [] },
  )
  await fc.assert(
    fc.property(filters, (filter) => {
      for (const { shown, spend, rounds, rebuilds } of listUsageWindows(context, { ...BY_TIME, ...filter })
        .items) {
        const opened = { ...BY_TIME, ...filter, ...shown }
        const page = cost(context, opened)
        expect(page.spend.usd).toBeCloseTo(spend.usd, 8)
        expect(sum(listRounds(context, opened).items.map(({ bill }) => bill.usd))).toBeCloseTo(
          rounds.cost.usd,
          8,
        )
        for (const rows of [listRebuilds(context, opened).items, page.causes])
          expect(sum(rows.map(({ cost }) => cost.usd))).toBeCloseTo(rebuilds.cost.usd, 8)
      }
    }),
    { seed: 3, numRuns: 25 },
  )
})

test('in tokens, the list is sorted by tokens', async () => {
  const unpriced = session({ model: 'oracle-9000' }).reply(used(0, 70_000)).reply(used(0, 70_000))
  const { items } = listRebuilds(await contextOf([everyCause(), unpriced]), {
    ...ALL,
    sort: 'tokens',
    order: 'desc',
  })
  expect(items.map(({ cost }) => cost.tokens / 1000)).toEqual([80, 70, 60, 40, 30, 10])
})
