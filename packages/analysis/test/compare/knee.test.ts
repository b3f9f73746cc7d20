import { expect, test } from 'vitest'
import { TOOL_CLASS } from '../../src/compare/calls/trace.ts'
import { findKnees } from '../../src/compare/knee/knee.ts'
import { makeTrace, range, times } from './traces.ts'

/** Ten opening calls, then twenty below 100k and twenty at it. */
const session = (errorsBelow, errorsAbove, rest = {}) =>
  makeTrace({
    context: (call) => (call < 30 ? 90_000 : 100_000),
    error: [...range(10, 10 + errorsBelow), ...range(30, 30 + errorsAbove)],
    ...rest,
  })
const rising = (count, rest) => times(count, (index) => session(1, index % 2 ? 1 : 3, rest))

test('a worked example has its knee at 100k', () => {
  // R is 1.5 or 0.5 and S is 0.5, so the ratio is 16/8 and z is 8/√8. The log margin is 2.131 × √(4 × 16/15)/16.
  expect(findKnees(rising(16)).overall.finding).toEqual({
    kind: 'knee',
    cut: {
      measure: 'errors',
      cutTokens: 100_000,
      sessionCount: 16,
      ratio: { value: 2, low: expect.closeTo(1.519), high: expect.closeTo(2.633) },
      z: expect.closeTo(2.828),
    },
  })
})

test('a type needs stronger evidence than all sessions together', () => {
  const kindOf = ({ byType }, wanted) => byType.find(({ sessionType }) => sessionType === wanted).finding.kind
  const weak = findKnees(rising(16))
  expect(weak.overall.finding.kind).toBe('knee')
  expect(kindOf(weak, 'building')).not.toBe('knee')
  const knees = findKnees([...rising(20, { sessionType: 'debugging' }), ...times(20, () => session(2, 1))])
  expect([kindOf(knees, 'debugging'), knees.overall.finding.kind]).toEqual(['knee', 'none'])
})

test('a certain but small rise is no knee', () => {
  expect(findKnees(times(30, () => session(4, 5))).overall.finding).toMatchObject({
    kind: 'none',
    testedUpToTokens: 100_000,
    cut: { ratio: { value: 1.25 } },
  })
})

test('troubled sessions that grow large raise the raw rate, but not above what is expected', () => {
  const calm = times(20, () => session(0, 0, { calls: 30 }))
  const { finding, bands } = findKnees([...calm, ...times(20, () => session(4, 4))]).overall
  expect(finding).toMatchObject({ kind: 'none', cut: { z: 0 } })
  expect(bands.errors).toMatchObject([
    { fromTokens: 80_000, toTokens: 100_000, sessionCount: 40, per100: 10, expectedPer100: 10 },
    { fromTokens: 100_000, toTokens: 120_000, sessionCount: 20, per100: 20, expectedPer100: 20 },
  ])
})

test('a shift to tools that fail more often is no evidence', () => {
  const tool = (call) => (call < 30 ? TOOL_CLASS.lookup : TOOL_CLASS.shell)
  expect(findKnees(rising(40, { tool })).overall.finding.kind).toBe('not-enough-data')
})

test('opening calls, calls just after a round and calls of unknown context are skipped', () => {
  const trace = makeTrace({
    calls: 60,
    rounds: [30],
    context: (call) => (call === 59 ? 0 : 1000),
    error: [9, 10, 29, 30, 49, 50, 59],
  })
  expect(findKnees([trace]).overall.bands.errors).toMatchObject([
    { trialCount: 29, eventCount: 3, per100: null },
  ])
})

test.each([0, 1, 3, 14])('%i sessions give no finding and no NaN', (count) => {
  const knees = findKnees(rising(count))
  expect(knees.overall.finding).toEqual({ kind: 'not-enough-data', sessionCount: count, neededCount: 15 })
  expect(JSON.parse(JSON.stringify(knees))).toEqual(knees)
})

test('the usual first round is the median of the first rounds that sessions own', () => {
  const firstAt = (callIndex, isInherited = false) =>
    makeTrace({ rounds: [{ callIndex, contextBeforeTokens: 50_000 + 1000 * callIndex, isInherited }, 45] })
  expect(findKnees([firstAt(10), firstAt(20), firstAt(40), firstAt(0, true)]).overall.firstRound).toEqual({
    sessionCount: 3,
    medianContextTokens: 70_000,
    medianCalls: 20,
  })
})
