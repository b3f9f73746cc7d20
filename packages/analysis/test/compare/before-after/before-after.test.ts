import { expect, test } from 'vitest'
import { estimateShift } from '../../../src/compare/before-after/shift.ts'
import { compareBeforeAfter, judgeCost } from '../../../src/compare/index.ts'
import { createRandom } from '../worlds/random.ts'
import { CHECKS, runCheck } from './acceptance.ts'
import { simulateHistory } from './histories.ts'

const quick = CHECKS.filter(({ truth, atMost, atLeast }) => !truth.sideCount && (atMost ?? atLeast))

test.each(quick.map((check) => [check.name, check] as const))('%s', (_, check) => {
  for (const kind of check.only ? [check.only] : (['hook', 'threshold'] as const)) {
    const share = runCheck(check, kind, 100)
    expect(share).toBeLessThanOrEqual(check.atMost ?? 1)
    expect(share).toBeGreaterThanOrEqual(check.atLeast ?? 0)
  }
})

const observe = (values: number[], days = values.map((_, index) => index)) =>
  values.map((value, index) => ({
    value,
    weight: 1,
    isAfter: index >= values.length / 2,
    group: '',
    day: days[index],
    covariates: [],
  }))

test("with one group and a session a day, the interval is about Student's", () => {
  // Both sides have a variance of 2.5, so the standard error is 1; t at 9 degrees of freedom is 2.262.
  const { value, high } = estimateShift(observe([1, 2, 3, 4, 5, 4, 5, 6, 7, 8]), 1.959964)
  expect(value).toBeCloseTo(3)
  expect(high - value).toBeCloseTo(2.262 * Math.sqrt(10 / 9), 1)
})

test('sessions that repeat one day are no surer than that day', () => {
  const values = [1, 2, 3, 4, 5, 4, 5, 6, 7, 8].flatMap((value) => Array(20).fill(value))
  const { value, high } = estimateShift(
    observe(
      values,
      values.map((_, index) => Math.floor(index / 20)),
    ),
    1.959964,
  )
  expect(high - value).toBeGreaterThan(2)
})

test('a new model on the day of the change leaves nothing to compare', () => {
  const history = simulateHistory(createRandom(1), { saving: 0.5 })
  const found = compareBeforeAfter(
    history.map((each) => ({ ...each, model: String(each.isAfter) })),
    false,
  )
  expect(found).toMatchObject({ costChange: null, roundChange: null, unmatchedCount: 120 })
})

test('a saving that comes from shorter sessions is not adjusted away for the hook', () => {
  // Cost per request goes with length to the power of 0.17, so a fifth of the length saves 24%.
  const history = simulateHistory(createRandom(1), { lengthFactor: 0.2, sideCount: 300 })
  expect(judgeCost(compareBeforeAfter(history, false).costChange, null)).toBe('cheaper')
  expect(judgeCost(compareBeforeAfter(history, true).costChange, null)).not.toBe('cheaper')
})

test.each([
  [[-0.3, -0.2, -0.1], null, 'cheaper'],
  [[0.02, 0.1, 0.2], null, 'dearer'],
  [[-0.08, 0, 0.08], null, 'no-saving'],
  [[-0.04, -0.03, -0.02], null, 'no-saving'],
  [[-0.08, 0, 0.08], -0.06, 'unclear'],
  [[-0.2, -0.05, 0.1], -0.3, 'unclear'],
])('an interval of %j against a promise of %s is %s', ([low, value, high], promised, finding) => {
  expect(judgeCost({ low, value, high }, promised)).toBe(finding)
})
