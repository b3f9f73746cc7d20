import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { findWarning, settleLimits } from '../src/limit.ts'
import { ask, begin, MINUTE_MS } from './support.ts'

const UNKNOWN = {
  windowTokens: null,
  thresholdTokens: null,
  isEstimated: true,
  basis: '',
  learnsAboveTokens: 0,
}
const OWN = [80_000, 168_000, 170_000, 400_000]

test.each([
  ['a known threshold stands', { thresholdTokens: 167_000, learnsAboveTokens: undefined }, OWN, 167_000],
  ['an assumed one gives way', { thresholdTokens: 167_000 }, [140_000], 140_000],
  ['rounds that the lane has passed are left out', {}, OWN, 170_000],
  ['so are rounds past its window', { windowTokens: 200_000 }, OWN, 168_000],
  ['so are rounds of a smaller window', { learnsAboveTokens: 200_000 }, OWN, 400_000],
  ['the latest five decide', {}, [9, 9, 9, 9, 3, 3, 3].map((each) => each * 100_000), 300_000],
  ['with no round it stays unknown', {}, [], null],
])('at 110k, %s', (_what, limits, ownRoundTokens, thresholdTokens) => {
  expect(settleLimits({ ...UNKNOWN, ...limits }, 110_000, ownRoundTokens).thresholdTokens).toBe(
    thresholdTokens,
  )
})

test("a learnt threshold is one of the user's rounds, inside the window", async () => {
  const tokens = fc.integer({ min: 1, max: 1_000_000 })
  const property = fc.property(tokens, tokens, fc.array(tokens), (windowTokens, peakTokens, own) => {
    const { thresholdTokens } = settleLimits({ ...UNKNOWN, windowTokens }, peakTokens, own)
    expect([null, ...own.filter((each) => each <= windowTokens)]).toContain(thresholdTokens)
  })
  await fc.assert(property, { seed: 1 })
})

test.each([
  ['no knee', null, null, 128_000],
  ['a knee', 100_000, null, 90_000],
  ['a knee past the ceiling', 300_000, null, 128_000],
  ['a knee with just enough room above what a round leaves', 60_000, 34_000, 54_000],
  ['a knee without it', 60_000, 34_001, 128_000],
])('the warning point under 160k, with %s', (_what, kneeTokens, afterTokens, atTokens) => {
  expect(findWarning({ tokens: 160_000, isWindow: false }, kneeTokens, afterTokens)?.atTokens).toBe(atTokens)
})

test('requests left are the room over the latest pace, which skips the step across a round', () => {
  const transcript = begin().reply({ contextTokens: 22_000 }).reply({ contextTokens: 24_000 })
  expect(ask(transcript).measures.requestsLeft).toBeNull()
  transcript.wait(MINUTE_MS).compact({ trigger: 'manual' })
  for (const contextTokens of [95_000, 97_000, 99_000, 101_000]) transcript.reply({ contextTokens })
  // 59k to go, at 2k a request.
  expect(ask(transcript).measures.requestsLeft).toBe(30)
})
