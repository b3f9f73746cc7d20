import { expect, test } from 'vitest'
import { compareRates } from '../../src/compare/cohorts/rates.ts'
import { makeTrace, range, times } from './traces.ts'
import { NULL_WORLDS, simulateWorld } from './worlds/world.ts'

const withErrors = (count) => makeTrace({ calls: 50, error: range(0, count) })

test('a worked example', () => {
  const first = times(8, (index) => withErrors(index % 2 ? 4 : 2))
  const second = times(8, () => withErrors(1))
  const [errors, rereads] = compareRates(first, second)
  // Leaving a session out moves 6 per 100 by 2/7 either way. SE = 2/7 × √8 × √(8/7) = 0.8639, and t is 2.356.
  expect(errors).toEqual({
    measure: 'errors',
    firstPer100: 6,
    secondPer100: 2,
    gapPer100: { value: 4, low: expect.closeTo(1.964), high: expect.closeTo(6.036) },
  })
  expect(rereads).toMatchObject({ firstPer100: 0, gapPer100: null })
})

test('a group of under eight sessions with calls has no rate', () => {
  const few = [...times(7, () => withErrors(9)), makeTrace({ calls: 0 })]
  expect(compareRates(few, [])[0]).toMatchObject({ firstPer100: null, secondPer100: null, gapPer100: null })
})

test('two halves of one world seldom seem to differ', () => {
  const gaps = times(100, (seed) => {
    const traces = simulateWorld(NULL_WORLDS.mixed, 80, seed + 1).map(({ trace }) => trace)
    return compareRates(traces.slice(0, 40), traces.slice(40)).map(({ gapPer100 }) => gapPer100)
  }).flat()
  expect(gaps.filter(({ low, high }) => low > 0 || high < 0).length / gaps.length).toBeLessThan(0.1)
})
