import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { choose, estimateRemaining, type Situation } from '../../src/cost/what-if/choose.ts'
import { DEFAULT_HABITS, learnHabits } from '../../src/cost/what-if/habits.ts'

// Prices are in units of one input token: a read is 0.1, a one-hour write 2, and output 5.
const SITUATION: Situation = {
  contextTokens: 120_000,
  isWarm: true,
  baselineTokens: 40_000,
  growthTokens: 1200,
  thresholdTokens: 167_000,
  habits: { ...DEFAULT_HABITS, retainedTokens: 12_000 },
  tariff: [{ aboveTokens: 0, readUsd: 0.1, writeUsd: 2, outputUsd: 5 }],
}

function costsAt(situation: Situation, requestCount: number) {
  const { forecasts } = choose(situation, null, requestCount)
  return [forecasts.continue, forecasts.compact, forecasts.fresh].map(({ costsUsd }) =>
    Math.round(costsUsd[requestCount]),
  )
}

describe('the choice', () => {
  test('prices the worked example', () => {
    expect(costsAt(SITUATION, 5)).toEqual([73_200, 146_300, 117_300])
    const [continuing, compacting, fresh] = costsAt(SITUATION, 40).map((cost) => Math.round(cost / 100) * 100)
    expect([continuing, compacting, fresh]).toEqual([767_500, 525_700, 482_700])
  })

  test('finds the crossover', () => {
    // Compacting is 97,900 behind after one request, and gains 6,200 with each later one. Fresh: 70,500 and 6,600.
    const { forecasts } = choose(SITUATION, null, 40)
    expect(forecasts.compact.crossoverRequests).toBe(17)
    expect(forecasts.fresh.crossoverRequests).toBe(12)
    expect(forecasts.continue.crossoverRequests).toBeNull()
  })

  test('a cold cache adds one rewrite beyond the prefix to every option', () => {
    const rewrite = (120_000 - 25_000) * 1.9
    expect(costsAt({ ...SITUATION, isWarm: false }, 5)).toEqual(
      [73_200, 146_300, 117_300].map((cost) => cost + rewrite),
    )
  })

  test('a context past a price tier pays that tier on all its tokens', () => {
    const tariff: Situation['tariff'] = [
      SITUATION.tariff[0],
      { aboveTokens: 122_000, readUsd: 0.2, writeUsd: 4, outputUsd: 5 },
    ]
    expect(costsAt({ ...SITUATION, tariff }, 2)[0]).toBe(12_000 + 2400 + 2 * (12_120 + 2400))
  })

  test('gives the share of likely futures in which a choice is cheaper', () => {
    const shareFor = (remaining: number[] | null) =>
      choose(SITUATION, remaining, 10).forecasts.fresh.expected?.cheaperShare
    expect([[30, 35, 40], [2, 3, 5], [2, 40], null].map(shareFor)).toEqual([1, 0, 0.5, undefined])
  })

  test('costs rise with every request, and a cold cache is never cheaper', async () => {
    const tokens = (max: number) => fc.integer({ min: 0, max })
    const situations = fc.record({
      contextTokens: tokens(900_000),
      baselineTokens: tokens(90_000),
      growthTokens: tokens(30_000),
      thresholdTokens: tokens(900_000),
    })
    await fc.assert(
      fc.property(situations, (figures) => {
        const [warm, cold] = [true, false].map(
          (isWarm) => choose({ ...SITUATION, ...figures, isWarm }, null, 30).forecasts,
        )
        for (const option of ['continue', 'compact', 'fresh'] as const) {
          const { costsUsd } = warm[option]
          expect(costsUsd).toEqual(costsUsd.toSorted((a, b) => a - b))
          expect(cold[option].costsUsd[30]).toBeGreaterThanOrEqual(costsUsd[30] - 1e-6)
        }
      }),
      { seed: 3 },
    )
  })
})

describe('requests to come', () => {
  const lengths = Array.from({ length: 100 }, (_, index) => index + 1)

  test('come from the sessions that got as far', () => {
    const remaining = estimateRemaining(lengths, 41)
    expect([remaining?.[0], remaining?.[10], remaining?.[19]]).toEqual([1, 31, 58])
  })

  test('come from the 40 longest for a session longer than those', () => {
    expect(estimateRemaining(lengths, 5000)).toEqual(Array.from({ length: 20 }, (_, index) => 2 * index + 1))
  })

  test('are unknown with under 40 sessions', () => {
    expect(estimateRemaining(lengths.slice(0, 39), 1)).toBeNull()
  })
})

test('habits leave unknown figures out of each median, and need three known ones', () => {
  const round = (rereadTokens: number | null, summaryTokens: number | null) => ({
    rereadTokens,
    summaryTokens,
    prefixTokens: 0,
    retainedTokens: 1,
  })
  expect(
    learnHabits([round(100, 7), round(null, 7), round(null, null), round(200, null), round(900, null)]),
  ).toEqual({
    rereadTokens: 200,
    summaryTokens: 5000,
    prefixTokens: 0,
    retainedTokens: 1,
  })
})
