import { describe, expect, test } from 'vitest'
import { compareAtLandmarks } from '../../src/compare/landmark/landmark.ts'
import { makeTrace, range, times } from './traces.ts'

const session = (trace = {}) => makeTrace(trace)
const compacted = (trace = {}) => session({ rounds: [30], ...trace })
const quietControls = times(3, () => session())
const effectOn = (measure, sessions) =>
  compareAtLandmarks(sessions).measures.find(({ effect }) => effect.measure === measure)

describe('a worked example', () => {
  // Each round has 1 error before and 3 or 5 after. The controls have none before and 0, 1 and 2 after.
  const sessions = [
    ...times(8, (index) => compacted({ error: [10, ...range(30, index % 2 ? 33 : 35)] })),
    ...times(3, (index) => session({ error: range(45, 45 + index) })),
  ]

  test('gives the four rates, the effect and its interval', () => {
    const { rates, effect, eventsAfter } = effectOn('errors', sessions)
    expect(eventsAfter).toBe(32)
    expect(rates).toEqual({
      roundsBefore: expect.closeTo(5),
      roundsAfter: expect.closeTo(20),
      controlsBefore: 0,
      controlsAfter: expect.closeTo(5),
    })
    // Scores are ±100/160 for eight rounds and ±100/60 for two controls: SE 3.1497, and t is 3.1013.
    expect(effect).toEqual({
      measure: 'errors',
      verdict: 'worse',
      effectPer100: {
        value: expect.closeTo(10),
        low: expect.closeTo(0.232),
        high: expect.closeTo(19.768),
      },
      perRound: { value: expect.closeTo(2), low: expect.closeTo(0.046), high: expect.closeTo(3.954) },
      restsOnFewEvents: false,
    })
  })
})

test('a rise in commits that is under way before the round is found there', () => {
  // In the ten calls before each round there are 3 commits, against 1 in the controls, and none earlier.
  const earlyChangeWith = (before) =>
    compareAtLandmarks([
      ...times(8, () => compacted({ commit: [...before, 30, 31, 32, 33] })),
      ...times(3, () => session({ commit: [22] })),
    ]).measures.find(({ effect }) => effect.measure === 'commits').earlyChange
  expect(earlyChangeWith([20, 25, 29])).toEqual({
    callCount: 10,
    roundsPer100: expect.closeTo(30),
    expectedPer100: expect.closeTo(10),
  })
  expect(earlyChangeWith([25])).toBeNull()
})

test.each([
  ['errors', { error: [10, 11] }, 'better'],
  ['rereads', { reread: [30, 31] }, 'worse'],
  ['commits', { commit: [30, 31] }, 'better'],
  ['commits', { commit: [0, 19] }, 'worse'],
])('%s at %j is %s', (measure, events, verdict) => {
  const { effect } = effectOn(measure, [...times(8, () => compacted(events)), ...quietControls])
  expect(effect).toMatchObject({ verdict, restsOnFewEvents: true })
})

test('commits just before a round do not count as its earlier rate', () => {
  const { rates } = effectOn('commits', [compacted({ commit: [20, 29] }), ...quietControls])
  expect(rates.roundsBefore).toBe(0)
})

test('a change that the controls share is no difference', () => {
  const sessions = [
    ...times(8, (index) => compacted({ error: range(30, index % 2 ? 31 : 33) })),
    ...times(3, () => session({ error: [30, 31] })),
  ]
  // SE = 100/160 × √(8 × 8/7) = 1.8898.
  expect(effectOn('errors', sessions).effect).toMatchObject({
    verdict: 'no-difference',
    effectPer100: { high: expect.closeTo(5.861) },
  })
})

test.each([
  ['has 60% of the context', session({ context: () => 90_000 }), 1],
  ['has less', session({ context: () => 89_999 }), 0],
  ['ends one call later', session({ calls: 31 }), 1],
  ['ends at the landmark', session({ calls: 30 }), 0],
  ['compacts one call later', session({ rounds: [{ callIndex: 31, contextBeforeTokens: 900_000 }] }), 1],
  ['has inherited as many rounds', session({ rounds: [{ callIndex: 0, isInherited: true }] }), 0],
])('the third control %s', (_, control, roundCount) => {
  expect(compareAtLandmarks([compacted(), session(), session(), control]).roundCount).toBe(roundCount)
})

test('rounds that cannot be judged are counted by reason', () => {
  const { leftOut } = compareAtLandmarks([
    session({ rounds: [29, 58], calls: 90 }),
    session({ rounds: [50] }),
    session({ rounds: [100], calls: 120 }),
    session({ rounds: [{ callIndex: 0, isInherited: true }] }),
  ])
  expect(leftOut).toEqual({ tooEarlyCount: 2, noCallsAfterCount: 1, fewControlsCount: 1 })
})

test.each([0, 1, 3])('%i compacted sessions give no verdict and no NaN', (count) => {
  const result = compareAtLandmarks([
    ...times(count, () => compacted({ error: range(30, 50) })),
    ...quietControls,
  ])
  expect(result.measures).toMatchObject(
    times(3, () => ({
      effect: { verdict: 'not-enough-data', effectPer100: null },
      missingSessionCount: 8 - count,
    })),
  )
  expect(JSON.parse(JSON.stringify(result))).toEqual(result)
})

test('too few events say how many more sessions would bring ten', () => {
  const sessions = [...times(8, (index) => compacted({ error: index < 4 ? [30] : [] })), ...quietControls]
  const effect = { verdict: 'not-enough-data' }
  expect(effectOn('errors', sessions)).toMatchObject({ effect, missingSessionCount: 12 })
  expect(effectOn('commits', sessions)).toMatchObject({ effect, missingSessionCount: null })
})

test('a contrast is the difference of its groups, and needs enough of both', () => {
  const { contrasts } = compareAtLandmarks([
    ...times(8, () => session({ rounds: [{ callIndex: 30, trigger: 'manual' }], error: range(30, 35) })),
    ...times(8, (index) => session({ rounds: [{ callIndex: 30, isAtPause: index < 3 }], error: [30, 31] })),
    ...times(3, (index) => session({ error: range(30, 30 + 5 * index) })),
  ])
  const errorsFor = (group) => contrasts.find(({ first }) => first.group === group).differences[0]
  // Both groups have the same controls, whose noise therefore cancels.
  expect(errorsFor('manual')).toMatchObject({
    verdict: 'worse',
    effectPer100: { value: expect.closeTo(15), low: expect.closeTo(15) },
  })
  expect(errorsFor('pause')).toMatchObject({ verdict: 'not-enough-data', effectPer100: null })
})

test('plain counts take equally many calls on each side, and need no controls', () => {
  // Five calls follow the round, so of the errors before it only the one at 25 counts.
  const trace = makeTrace({ calls: 35, rounds: [30], error: [24, 25, 30, 34] })
  expect(compareAtLandmarks([trace]).measures[0].plainCounts).toEqual({ before: 1, after: 2 })
  expect(compareAtLandmarks([makeTrace({ calls: 30, rounds: [30] })]).measures[0].plainCounts).toBeNull()
})
