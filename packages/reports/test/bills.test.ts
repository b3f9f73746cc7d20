import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { cost } from '../src/cost/cost.ts'
import { overview } from '../src/overview.ts'
import { exportRounds, listRounds } from '../src/rounds.ts'
import { viewPayback } from '../src/session/payback.ts'
import { viewSession } from '../src/session/session.ts'
import { ALL, contextOf } from './support/context.ts'
import { HOUR_MS, session, UNIT_USD, used, workedRound } from './support/rounds.ts'

const units = (usd: number | null) => (usd === null ? null : Math.round(usd / UNIT_USD))

async function billOf(transcript: ReturnType<typeof session>, options?: Parameters<typeof contextOf>[1]) {
  const context = await contextOf([transcript], options)
  const [round] = listRounds(context, { ...ALL, sort: 'at', order: 'asc' }).items
  return {
    context,
    round,
    params: { agent: round.agent, sessionId: round.sessionId, recordId: round.recordId },
  }
}

describe('the worked example', () => {
  test('warm', async () => {
    const { context, round } = await billOf(workedRound())
    expect(round.summaryChars).toBe(12_500)
    expect([round.summarisingUsd, round.rebuildUsd, round.rereadUsd].map(units)).toEqual([
      49_400, 36_500, 28_200,
    ])
    expect(units(round.saved.usd)).toBe(29 * 11_000)
    expect(round.net.usd).toBeCloseTo(1.0245, 8)
    expect(exportRounds(context, ALL).items[0]).toMatchObject({
      breakEvenRequests: 11,
      estimated: ['summarisingUsd', 'rebuildUsd', 'rereadUsd', 'breakEvenRequests'],
    })
  })

  test('cold, with the same net', async () => {
    const { round } = await billOf(workedRound({ idleMs: 2 * HOUR_MS }))
    expect([round.summarisingUsd, round.rebuildUsd, round.saved.usd, round.net.usd].map(units)).toEqual([
      305_900,
      0,
      220_000 + 29 * 11_000,
      204_900,
    ])
  })

  test('drawn, the two lines cross between requests 10 and 11', async () => {
    const { context, params } = await billOf(workedRound())
    const { spentUsd, continuedUsd } = viewPayback(context, params)
    expect([0, 10, 11, 30].map((count) => units(continuedUsd[count] - spentUsd[count]))).toEqual([
      -49_400, -3100, 7300, 204_900,
    ])
  })

  test('cut short, it says how far off it was', async () => {
    const { round } = await billOf(workedRound({ requestCount: 8 }))
    expect(round.breakEvenRequests).toBeNull()
    expect(round.unknown.breakEvenRequests).toBe(
      'It did not pay back in 8 requests; that would take about 3 more.',
    )
  })

  test('the bill is all three costs on every surface', async () => {
    const { context, round, params } = await billOf(workedRound())
    const bills = [
      round.bill,
      cost(context, {}).total.bill,
      overview(context, { minBytes: 0 }).bill,
      viewSession(context, params).lanes[0].rounds[0].bill,
    ]
    expect(bills.map(({ usd }) => units(usd))).toEqual(Array(4).fill(49_400 + 36_500 + 28_200))
  })
})

test('with no request after, only the summarising call is billed', async () => {
  const { round } = await billOf(workedRound({ requestCount: 0 }))
  expect(round).toMatchObject({
    rebuildUsd: null,
    rereadUsd: null,
    payback: null,
    bill: { isPartial: false },
  })
  expect(round.bill.usd).toBe(round.summarisingUsd)
})

test('a round that frees nothing never pays back', async () => {
  const { round } = await billOf(
    session().reply(used(0, 30_000)).compact({ reportedPreTokens: 30_000 }).reply(used(0, 35_000)),
  )
  expect(round.unknown.breakEvenRequests).toMatch(/^It never pays back/)
})

test('a miss after the round saves a write instead of a read', async () => {
  const { round } = await billOf(
    workedRound({ requestCount: 3 })
      .wait(2 * HOUR_MS)
      .reply(used(0, 58_100)),
  )
  expect(units(round.saved.usd)).toBe(2 * 11_000 + 220_000)
  expect(units(round.rereadUsd)).toBe(12_000 + 12_000)
})

test('only the first read of a file known from the segment before is charged, through the shell too', async () => {
  const transcript = session().read('old.ts').edit('edited.ts').read('dropped.ts').compact()
  transcript
    .read('new.ts')
    .shell('cat old.ts', { output: 'x'.repeat(5000) })
    .read('old.ts')
    .read('edited.ts')
    .reply()
  transcript.compact().read('dropped.ts').reply()
  const { items } = listRounds(await contextOf([transcript]), { ...ALL, sort: 'at', order: 'asc' })
  expect(items.map(({ payback }) => payback?.rereadFileCount)).toEqual([2, 0])
  expect(items[1].rereadUsd).toBe(0)
})

describe('the saving stops at the window', () => {
  // 110k were dropped, so 90k is the last context that fits in 200k. The sixth request is small again.
  const outgrowing = (model: string) =>
    workedRound({ requestCount: 3, model, isManual: true })
      .reply(used(58_100, 31_900))
      .reply(used(90_000, 1))
      .reply(used(89_000, 0))

  test.each([
    ['claude-opus-4-5', 200_000, 5, 3],
    ['claude-opus-4-7', 1_000_000, null, 5],
    // Its window is 200k or 1M, and nothing here shows which.
    ['claude-opus-4-6', 200_000, 5, 3],
  ])('of %s', async (model, windowTokens, fullAtRequests, savingCount) => {
    const { context, round, params } = await billOf(outgrowing(model))
    expect(round.payback).toMatchObject({ windowTokens, fullAtRequests })
    expect(units(round.saved.usd)).toBe(savingCount * 11_000)
    expect(viewSession(context, params).lanes[0].rounds[0].saved).toEqual(round.saved)
    const { spentUsd, continuedUsd } = viewPayback(context, params)
    expect(continuedUsd[6] - spentUsd[6]).toBeCloseTo(round.net.usd, 8)
  })

  test('which a lowered threshold does not shrink, nor a later change of model', async () => {
    const { round } = await billOf(
      session({ model: 'claude-sonnet-5-6', clientVersion: '2.1.358' })
        .reply(used(0, 166_000))
        .compact({ reportedPreTokens: 168_000 })
        .reply(used(0, 40_000))
        .reply(used(40_000, 80_000))
        .reply({ ...used(0, 121_000), model: 'claude-haiku-4-5' }),
    )
    expect(round.trigger).toBe('auto')
    expect(round.payback).toMatchObject({ windowTokens: 1_000_000, fullAtRequests: null })
  })

  test('and promises no later payback', async () => {
    const { round } = await billOf(outgrowing('claude-opus-4-5'))
    expect(round.payback.moreRequests).toBeNull()
    expect(round.unknown.breakEvenRequests).toBe('It did not pay back, and its saving stopped at the window.')
  })

  test('a cold cache saves nothing if even the first request would not have fitted', async () => {
    const { round } = await billOf(
      session({ model: 'claude-opus-4-5' })
        .reply(used(0, 190_000))
        .wait(2 * HOUR_MS)
        .compact({ reportedPreTokens: 205_000 })
        .reply(used(0, 40_000))
        .reply(used(40_000, 0)),
    )
    expect([round.rebuildUsd, round.saved.usd]).toEqual([0, 0])
  })
})

test('no cost is negative, and every total is the sum of its rows', async () => {
  const tokens = fc.integer({ min: 1, max: 95_000 })
  const step = fc.record({
    idleMs: fc.constantFrom(0, 0, 600_000, 2 * HOUR_MS),
    model: fc.constantFrom('claude-opus-4-6', 'claude-opus-4-6', 'claude-haiku-4-5', 'oracle-9000'),
    compacts: fc.boolean(),
    usage: fc.tuple(tokens, tokens),
  })
  const transcripts = Array.from(
    await fc.sample(fc.array(step, { minLength: 2 }), { seed: 7, numRuns: 40 }),
    (steps, day) => {
      const transcript = session({ startAtMs: Date.UTC(2026, 2, 1 + day), cacheTtl: day % 2 ? '1h' : '5m' })
      for (const { idleMs, model, compacts, usage } of steps) {
        transcript.wait(idleMs)
        if (compacts) transcript.compact()
        transcript.switchModel(model).read('a.ts', used(...usage))
      }
      return transcript
    },
  )
  const context = await contextOf(transcripts)
  const sum = (amounts) => amounts.reduce((total, { usd }) => total + (usd ?? 0), 0)
  for (const filter of [{}, { model: 'haiku' }, { since: '2026-03-20' }]) {
    const { items } = listRounds(context, { ...ALL, ...filter, sort: 'at', order: 'asc' })
    const { total, causes } = cost(context, filter)
    const costs = [
      ...items.flatMap((round) => [round.summarisingUsd, round.rebuildUsd, round.rereadUsd, round.bill.usd]),
      ...causes.map(({ cost }) => cost.usd),
    ]
    expect(items.filter(({ rebuildUsd }) => rebuildUsd === 0).length).toBeGreaterThan(0)
    expect(costs.filter((usd) => usd < 0)).toEqual([])
    expect(sum(items.map(({ bill }) => bill))).toBeCloseTo(total.bill.usd, 6)
  }
  const onPages = transcripts.flatMap(({ sessionId }) =>
    viewSession(context, { agent: 'claude-code', sessionId }).lanes.flatMap(({ rounds }) => rounds),
  )
  expect(sum(onPages.map(({ bill }) => bill))).toBeCloseTo(cost(context, {}).total.bill.usd, 6)
})

test('an unpriced round keeps its tokens, and stays out of the averages', async () => {
  const context = await contextOf([workedRound(), workedRound({ model: 'oracle-9000' })])
  const { total, weighed, paybacks } = cost(context, {})
  expect(total.net.usd).toBeNull()
  expect(weighed.usd.net).toMatchObject({ usd: 1.0245, isPartial: false })
  expect(weighed.tokens.roundCount).toBe(2)
  expect(total.tokens.saved).toBe(2 * 29 * 110_000)
  expect(paybacks).toEqual({ roundCount: 1, paidBackCount: 1, medianRequests: 11 })
  expect(exportRounds(context, { ...ALL, model: 'oracle' }).items[0].unknown.rereadUsd).toMatch(
    /no known price/,
  )
})

describe('with a round whose summarising call is unknown', () => {
  /** Unpriced up to the round, so that the rebuild, which is 0, and the saving are all that is known. */
  const halfKnown = () =>
    session({ model: 'oracle-9000', startAtMs: Date.UTC(2026, 4, 4, 12) })
      .reply(used(0, 160_000))
      .compact({ reportedPreTokens: 162_000 })
      .switchModel('claude-opus-4-6')
      .reply(used(25_000, 27_000))
      .reply(used(52_000, 0))

  test('the sessions and the days add up to the total, and a partial gain is not told as one', async () => {
    const half = halfKnown()
    const context = await contextOf([workedRound(), half])
    const { total } = cost(context, {})
    const { items } = listRounds(context, { ...ALL, sort: 'at', order: 'asc' })
    const pages = items.flatMap((row) => viewSession(context, row).lanes[0].rounds)
    for (const groups of [[total], items, pages, overview(context, { minBytes: 0 }).days])
      expect(units(groups.reduce((sum, { bill }) => sum + (bill.usd ?? 0), 0))).toBe(114_100)

    const alone = await contextOf([half])
    expect(cost(alone, {}).headline).toBe('The cost of 1 compaction is unknown.')
    expect(overview(alone, { minBytes: 0 }).billShare).toBeNull()
  })

  test('the bill, the saving and the net cover the same rounds', async () => {
    const { weighed } = cost(await contextOf([workedRound(), halfKnown()]), {})
    const { bill, saved, net } = weighed.usd
    expect([bill, saved, net].map(({ usd }) => units(usd))).toEqual([114_100, 319_000, 204_900])
  })
})
