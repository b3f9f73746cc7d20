/** The queries against sums that are worked out request by request. The tests run in New York's time zone. */
import { createPriceBook } from '@tidemark/analysis/cost/prices'
import { sumUsage } from '@tidemark/analysis/sessions'
import { toSortKey } from '@tidemark/analysis/summary'
import { clearDerived, saveCounts, updatePrices } from '@tidemark/store/derived'
import {
  countSessions,
  EVERY_ROW,
  queryRequestPage,
  sortSelection,
  sumUsageBy,
  totalUsage,
} from '@tidemark/store/queries'
import * as fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { folderWithEmptyIndex } from './support/data-folder.ts'

const MINUTE_MS = 60_000
/** Two days before New York's clocks go forward. */
const START_MS = Date.UTC(2026, 2, 6)
const USD_PER_TOKEN = { cheap: 1e-6, dear: 5e-6 }
const pricesOf = (cheap) =>
  createPriceBook({ cheap: { input: cheap, output: 0 }, dear: { input: 5, output: 0 } })

/** A request is its minute, its model and its input tokens. Null is not recorded. */
function saveSession(index, key, planned, summary = {}) {
  const requests = planned.map(([minute, model, inputTokens]) => ({
    lane: 'main',
    purpose: 'ordinary',
    atMs: minute === null ? null : START_MS + minute * MINUTE_MS,
    model,
    isFast: false,
    contextTokens: inputTokens,
    outputChars: 0,
    extraCharges: [],
    usage: inputTokens && {
      inputTokens,
      outputTokens: 0,
      cacheReadTokens: 0,
      cacheWriteTokens: 0,
      cacheWrite1hTokens: 0,
    },
  }))
  const counts = [
    'bytes',
    'eventCount',
    'mainRequestCount',
    'unmeteredRequestCount',
    'roundCount',
    'mainRoundCount',
    'inheritedRoundCount',
  ]
  const unknown = [
    'project',
    'projectKey',
    'remote',
    'folderLinks',
    'branch',
    'title',
    'startedAtMs',
    'endedAtMs',
    'peakContextTokens',
    'lastContextTokens',
  ]
  const ref = { key, agent: key % 2 ? 'pi' : 'codex', sessionId: `session-${key}` }
  index.store.$client
    .prepare('insert or ignore into sessions (key, agent, session_id) values (@key, @agent, @sessionId)')
    .run(ref)
  saveCounts(index, ref, {
    summary: {
      ...Object.fromEntries([...counts.map((name) => [name, 0]), ...unknown.map((name) => [name, null])]),
      isAutomated: false,
      hidesRounds: false,
      requestCount: requests.length,
      sparkline: { points: [], rounds: [] },
      ...summary,
    },
    stretches: [],
    requests: requests.map((request) => ({ ...request, stretch: 0 })),
    rounds: [],
    usage: sumUsage(requests),
  })
}

async function withIndex(work) {
  const folder = await folderWithEmptyIndex()
  await folder.write((store) => work({ store, prices: pricesOf(1) }))
}

// Many fall close to a midnight or to a quarter hour.
const minutes = fc.oneof(
  fc.nat(5 * 1440),
  fc.tuple(fc.nat(4), fc.integer({ min: 220, max: 320 })).map(([day, minute]) => day * 1440 + minute),
)
const requestLists = fc.array(
  fc.tuple(
    fc.option(minutes),
    fc.constantFrom('cheap', 'dear', 'unpriced', null),
    fc.option(fc.integer({ min: 1, max: 9000 })),
  ),
  { maxLength: 12 },
)
const times = fc.option(
  minutes.map((minute) => START_MS + minute * MINUTE_MS),
  { nil: undefined, freq: 3 },
)
const scopes = fc
  .record({
    sinceMs: times,
    untilMs: times,
    agent: fc.constantFrom(undefined, undefined, 'pi'),
    models: fc.constantFrom(undefined, undefined, ['cheap'], ['dear', null]),
  })
  .filter(({ sinceMs = 0, untilMs = Infinity }) => sinceMs < untilMs)

function expectSums(index, sessions, scope) {
  const { sinceMs, untilMs, agent, models } = scope
  const within = [...sessions]
    .flatMap(([key, requests]) =>
      requests.map(([minute, model, tokens]) => ({
        key,
        model,
        tokens,
        atMs: minute === null ? null : START_MS + minute * MINUTE_MS,
      })),
    )
    .filter(({ key }) => agent === undefined || key % 2 === 1)
    .filter(({ model }) => models?.includes(model) ?? true)
    .filter(({ atMs }) =>
      atMs === null
        ? (sinceMs ?? untilMs) === undefined
        : atMs >= (sinceMs ?? 0) && atMs < (untilMs ?? Infinity),
    )
  const sum = (requests) => ({
    requestCount: requests.length,
    inputTokens: requests.reduce((total, { tokens }) => total + tokens, 0),
    costParts: requests.reduce(
      (total, { tokens, model }) => total + Math.round(tokens * (USD_PER_TOKEN[model] ?? 0) * 1e10),
      0,
    ),
  })
  expect(totalUsage(index, scope)).toMatchObject(sum(within))
  const keysOf = {
    day: ({ atMs }) => atMs && new Date(new Date(atMs).toDateString()).getTime(),
    model: ({ model }) => model,
    session: ({ key }) => key,
  }
  for (const [by, keyOf] of Object.entries(keysOf)) {
    const [found, groups] = [sumUsageBy(index, scope, by), Map.groupBy(within, keyOf)]
    expect(new Set(found.keys())).toEqual(new Set(groups.keys()))
    for (const [key, requests] of groups) expect(found.get(key)).toMatchObject(sum(requests))
  }
  if ((sinceMs ?? untilMs ?? models) !== undefined)
    expect(countSessions(index.store, scope).sessionCount).toBe(new Set(within.map(({ key }) => key)).size)

  const timesMs = within.map(({ atMs }) => atMs).sort((a, b) => a - b)
  for (let offset = 0; offset <= timesMs.length; offset += 3) {
    const { items, total } = queryRequestPage(index, scope, { limit: 4, offset })
    expect([items.map(({ atMs }) => atMs), total]).toEqual([
      timesMs.slice(offset, offset + 4),
      timesMs.length,
    ])
  }
}

test('any period adds up to its requests, as sessions come, change and go', () =>
  withIndex((index) => {
    const sessions = new Map()
    const changes = fc.array(fc.tuple(fc.integer({ min: 1, max: 5 }), fc.option(requestLists)), {
      minLength: 1,
      maxLength: 3,
    })
    return fc.assert(
      fc.property(changes, scopes, (planned, scope) => {
        for (const [key, requests] of planned) {
          if (requests) saveSession(index, key, requests)
          else clearDerived(index.store, [key, key])
          sessions.set(key, requests ?? [])
        }
        expectSums(index, sessions, scope)
      }),
      { seed: 1, numRuns: 120, endOnFailure: true },
    )
  }))

test('days are those of the time zone that asks, before and after the roll-up is made again', () =>
  withIndex((index) => {
    const sessions = new Map([
      [1, [0, 280, 310, 1000, 1150, 1700, 3000].map((minute) => [minute, 'cheap', 10])],
    ])
    saveSession(index, 1, sessions.get(1))
    updatePrices(index, 1, '')
    onTestFinished(() => void vi.unstubAllEnvs())
    vi.stubEnv('TZ', 'Asia/Kolkata')
    const scope = { sinceMs: START_MS + 300 * MINUTE_MS }
    expectSums(index, sessions, scope)
    updatePrices(index, 1, '')
    expectSums(index, sessions, scope)
    expect(index.store.$client.prepare('select min(at_ms) from daily_usage').pluck().get()).toBe(
      Date.parse('2026-03-06T00:00+05:30'),
    )
  }))

test('a new price corrects history', () =>
  withIndex((index) => {
    saveSession(index, 1, [
      [0, 'cheap', 1000],
      [5, 'dear', 1000],
    ])
    updatePrices(index, 1, '')
    expect(totalUsage(index, {}).costParts).toBe(6e7)
    updatePrices({ ...index, prices: pricesOf(3) }, 2, '')
    expect(totalUsage(index, {}).costParts).toBe(8e7)
  }))

test('an appended request rewrites none of the rows before it', () =>
  withIndex((index) => {
    const earlier = Array.from({ length: 200 }, (_, step) => [step * 20, 'cheap', 10])
    saveSession(index, 1, earlier)
    const countChanges = () => index.store.$client.prepare('select total_changes()').pluck().get()
    const before = countChanges()
    saveSession(index, 1, [...earlier, [4000, 'cheap', 10]])
    expect(countChanges() - before).toBeLessThan(20)
  }))

test('sessions sort by cost and by title, with the unknown last either way', () =>
  withIndex((index) => {
    saveSession(index, 1, [[0, 'cheap', 400]], { title: 'Part 10' })
    saveSession(index, 2, [[0, 'unpriced', 900]], { title: 'part 2' })
    saveSession(index, 3, [[0, 'dear', 100]])
    saveSession(index, 4, [[0, 'cheap', 1]], { title: 'Éclair' })
    const sorted = (sort, order) =>
      sortSelection(index, { scope: {}, counted: {}, filter: {} }, { sort, order }, EVERY_ROW)
    expect([sorted('cost', 'desc'), sorted('cost', 'asc')]).toEqual([
      [3, 1, 4, 2],
      [4, 1, 3, 2],
    ])
    expect([sorted('title', 'desc'), sorted('title', 'asc')]).toEqual([
      [1, 2, 4, 3],
      [4, 2, 1, 3],
    ])
  }))

test('titles are in the order of the English collation', async () => {
  const { compare } = new Intl.Collator('en', { numeric: true, sensitivity: 'base' })
  const titles = fc.string({
    unit: fc.constantFrom(...Array.from('aAbéZ0129 _-,.:/#<([“…❯●•«§')),
    maxLength: 6,
  })
  await fc.assert(
    fc.property(titles, titles, (a, b) => {
      expect(Buffer.compare(Buffer.from(toSortKey(a)), Buffer.from(toSortKey(b)))).toBe(
        Math.sign(compare(a, b)),
      )
    }),
    { seed: 1, numRuns: 2000 },
  )
})
