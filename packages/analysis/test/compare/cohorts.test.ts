import { OUTCOMES } from '@tidemark/contract/v1/enums'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { compareCohorts } from '../../src/compare/cohorts/cohorts.ts'
import { compareGroups } from '../../src/compare/cohorts/groups.ts'
import { createRandom } from './worlds/random.ts'

const group = (committedCount, sessionCount, requestCount = 10, roundCount = 0) =>
  Array.from({ length: sessionCount }, (_, index) => ({
    roundCount,
    requestCount,
    outcome: index < committedCount ? 'committed' : 'changed',
  }))
const committed = (rows) => rows.find((row) => row.rung === 'committed')
const near = (value, low, high) => ({
  value: expect.closeTo(value, 3),
  low: expect.closeTo(low, 3),
  high: expect.closeTo(high, 3),
})

// Expected values are the worked examples of Newcombe's two papers in Statistics in Medicine 17 (1998).
test.each([
  [81, 263, 0.2553, 0.3662],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
])('%i of %i has the Wilson interval', (count, total, low, high) => {
  const { first } = compareGroups(group(count, total), [])
  expect(committed(first.rungs).reachedShare).toEqual(near(count / total, low, high))
})

test.each([
  [56, 70, 48, 80, 0.0524, 0.3339],
  [5, 56, 0, 29, -0.0381, 0.1926],
  [0, 10, 0, 20, -0.1611, 0.2775],
  [10, 10, 0, 20, 0.6791, 1],
])('%i of %i against %i of %i has the Newcombe interval', (a, m, b, n, low, high) => {
  const gap = committed(compareGroups(group(a, m), group(b, n)).gaps)
  expect(gap.raw).toEqual(near(a / m - b / n, low, high))
  expect(gap.adjusted).toEqual(near(a / m - b / n, low, high))
})

test('adjusting for length reverses a gap that length alone made', () => {
  const { gaps } = compareCohorts([
    ...group(0, 5, 49, 1),
    ...group(8, 40, 49),
    ...group(9, 15, 200, 1),
    ...group(9, 10, 200),
    ...group(2, 2, 100, 1),
    ...group(0, 10, 199),
  ])
  const gap = committed(gaps)
  expect(gap.raw.value).toBeCloseTo(11 / 22 - 17 / 60)
  // The band of 100 to 199 has too few compacted sessions to count.
  expect(gap.likeLengthShares.map(({ value }) => value)).toEqual([
    expect.closeTo(9 / 20),
    expect.closeTo((5 * 0.2 + 15 * 0.9) / 20),
  ])
  expect(gap.adjusted.value).toBeCloseTo((5 * -0.2 + 15 * -0.3) / 20)
})

test('sessions fall into cohorts by their rounds, and count toward every lower rung', () => {
  const { compacted, byRounds } = compareCohorts([
    { roundCount: 0, requestCount: 5, outcome: 'none' },
    { roundCount: 1, requestCount: 10, outcome: 'claimed' },
    { roundCount: 3, requestCount: 20, outcome: 'shipped' },
    { roundCount: 9, requestCount: 90, outcome: 'verified' },
  ])
  expect(byRounds.map((cohort) => cohort.sessionCount)).toEqual([1, 1, 0, 2])
  expect(byRounds.map((cohort) => cohort.medianRequests)).toEqual([5, 10, null, 55])
  expect(compacted.rungs.map((rung) => rung.reachedCount)).toEqual([3, 3, 2, 2, 1, 1])
})

test.each([0, 1, 3, 4])('%i compacted sessions give no percentage and no gap', (count) => {
  const { compacted, gaps } = compareCohorts([...group(count, count, 10, 1), ...group(5, 20)])
  expect(committed(compacted.rungs).reachedShare).toBeNull()
  expect(committed(gaps)).toMatchObject({ raw: null, adjusted: null })
})

test('every gap lies inside an interval that has width and stays within -1 and 1', async () => {
  const session = fc.record({
    roundCount: fc.nat(1),
    requestCount: fc.nat(250),
    outcome: fc.constantFrom(...OUTCOMES),
  })
  const property = fc.property(fc.array(session, { maxLength: 80, size: 'max' }), (sessions) => {
    const intervals = compareCohorts(sessions).gaps.flatMap((gap) =>
      [gap.raw ?? [], gap.adjusted ?? []].flat(),
    )
    return intervals.every(
      ({ value, low, high }) => low >= -1 && low <= value && value <= high && high <= 1 && low < high,
    )
  })
  await fc.assert(property, { seed: 1 })
})

test.each([
  { name: 'three sessions a band', firstSizes: [3, 3, 3, 3], secondSizes: [3, 3, 3, 3], shares: [0.5, 0.5] },
  { name: 'opposite lengths', firstSizes: [3, 8, 22, 12], secondSizes: [60, 30, 15, 3], shares: [0.5, 0.8] },
  {
    name: 'shares near 0 and 1',
    firstSizes: [3, 8, 22, 12],
    secondSizes: [60, 30, 15, 3],
    shares: [0.1, 0.9],
  },
])('the adjusted interval covers the true gap with $name', ({ firstSizes, secondSizes, shares }) => {
  const random = createRandom(1)
  const draw = (sizes, share) =>
    [10, 50, 100, 200].flatMap((requestCount, band) =>
      Array.from({ length: sizes[band] }, () => group(Number(random.chance(share)), 1, requestCount)).flat(),
    )
  const trueGap = shares[0] - shares[1]
  const covered = Array.from({ length: 1000 }, () => {
    const { gaps } = compareGroups(draw(firstSizes, shares[0]), draw(secondSizes, shares[1]))
    return committed(gaps).adjusted
  }).filter(({ low, high }) => low <= trueGap && trueGap <= high)
  expect(covered.length).toBeGreaterThan(915)
  expect(covered.length).toBeLessThan(980)
})
