/** Providers that record no cache writes, and gateways that record no cache at all. */
import { expect, test } from 'vitest'
import { cacheAt, cachesOf, imagineUsage, lifetimeMs, lostTokensOf } from '../../src/cost/cache.ts'
import { billRound } from '../../src/cost/round-bill.ts'
import type { LaneRequest } from '../../src/sessions/session.ts'
import { NO_USAGE } from '../../src/sessions/usage.ts'

const request = (inputTokens: number, cacheReadTokens: number) =>
  ({
    usage: { ...NO_USAGE, inputTokens, cacheReadTokens },
    contextTokens: inputTokens + cacheReadTokens,
  }) as LaneRequest

test('where only reads are recorded, all of the last context should have been cached', () => {
  const requests = [request(50_000, 0), request(1100, 49_900), request(48_000, 4000)]
  expect(lostTokensOf(requests)).toEqual([0, 0, 47_000])
})

test('the cache in force is that of the latest write', () => {
  const writing = (cacheWriteTokens, cacheWrite1hTokens) =>
    ({ usage: { ...NO_USAGE, cacheWriteTokens, cacheWrite1hTokens } }) as LaneRequest
  const requests = [request(100, 0), writing(900, 900), request(10, 900), writing(50, 0), request(10, 950)]
  const caches = ['five-minutes', 'one-hour', 'one-hour', 'five-minutes', 'five-minutes']
  expect(cachesOf(requests)).toEqual(caches)
  expect(requests.map((_request, index) => cacheAt(requests, index))).toEqual(caches)
  expect(cacheAt([request(100, 0), request(10, 100)], 0)).toBe('implicit')
})

test('a lane with no cache has none to lose, and carries at the full price', () => {
  const requests = [request(50_000, 0), request(51_000, 0)]
  expect(lostTokensOf(requests)).toEqual([0, 0])
  expect(imagineUsage(cachesOf(requests)[1], 51_000, 50_000)).toEqual({ ...NO_USAGE, inputTokens: 51_000 })
})

test('where only reads are recorded, an imagined call pays for no write', () => {
  const [, cache] = cachesOf([request(50_000, 0), request(1000, 50_000)])
  expect(imagineUsage(cache, 52_000, 51_000)).toEqual({
    ...NO_USAGE,
    inputTokens: 1000,
    cacheReadTokens: 51_000,
  })
})

test('a summarising call that read from the cache shows that continuing would have been warm too', () => {
  const at = (minute, call) => ({
    ...call,
    atMs: minute * 60_000,
    model: 'm',
    extraCharges: [],
    outputChars: 0,
  })
  const [before, after] = [at(0, request(1000, 59_000)), at(21, request(8000, 0))]
  const continuingWith = (summarisingCalls) => {
    const round = {
      before,
      after,
      atMs: 21 * 60_000,
      requestsBefore: 1,
      summaryChars: null,
      summarisingCalls,
    }
    return billRound({ requests: [before, after] } as never, round as never).rebuild?.continuing.usage
      .cacheReadTokens
  }
  expect(continuingWith([])).toBe(0)
  expect(continuingWith([at(20, request(2000, 59_000))])).toBe(60_000)
})

test.each([
  ['gpt-5', 5],
  ['gpt-5.5', 5],
  ['gpt-5-2025-08-07', 5],
  ['gpt-4o-mini', 5],
  ['openai/GPT-5.6-sol', 30],
  ['gpt-6-luna', 30],
  ['gpt-6.3-astra', 30],
  ['claude-opus-5-6', 5],
  [null, 5],
])('the cache of %s lasts %i minutes', (model, minutes) => {
  for (const cache of ['implicit', 'five-minutes'] as const)
    expect(lifetimeMs(cache, model)).toBe(minutes * 60_000)
})
