import { expect, test } from 'vitest'
import { valueAxis, wholeTicks } from '../../src/charts/value-axis.ts'
import { gatherMarks } from '../../src/pages/session/chart/gather-marks.ts'
import { placeLabels } from '../../src/pages/session/chart/round-labels.ts'
import { topOfAxis, windowShare, xScale } from '../../src/pages/session/chart/scales.ts'
import { positionFinder } from '../../src/pages/session/lanes/place-lanes.ts'
import { excerptOf } from '../../src/pages/session/transcript/excerpt.ts'

const limits = (windowTokens: number | null, thresholdTokens: number | null) => ({
  windowTokens,
  thresholdTokens,
  isEstimated: true,
  basis: '',
})

test('ticks are round whole numbers', () => {
  expect(wholeTicks(0, 216_000, 4)).toEqual([0, 50_000, 100_000, 150_000, 200_000])
  expect(wholeTicks(0.5, 3.5, 15)).toEqual([1, 2, 3])
})

test.each([
  [0, 1, true, [0, 1], [0, 1]],
  [0, 2, true, [0, 2], [0, 1, 2]],
  [0, 13, true, [0, 15], [0, 5, 10, 15]],
  [0, 0.004, false, [0, 0.01], [0, 0.01]],
  [-0.3, 55, false, [-0.3, 60], [0, 20, 40, 60]],
])('an axis for %d to %d starts at zero and ends on a round tick', (least, most, isWhole, domain, ticks) => {
  expect(valueAxis(least, most, isWhole)).toEqual({ domain, ticks })
})

test('the axis holds the peak, and the limits unless they would flatten the line', () => {
  expect(topOfAxis(160_000, limits(200_000, 167_000))).toBeGreaterThan(200_000)
  expect(topOfAxis(800_000, limits(200_000, 167_000))).toBeGreaterThan(800_000)
  expect(topOfAxis(60_000, limits(1_000_000, 967_000))).toBeLessThan(70_000)
  expect(topOfAxis(90_000, limits(1_000_000, 100_000))).toBeLessThan(120_000)
})

test('there is no share of an unknown window, or of one that the context exceeds', () => {
  expect(windowShare(50_000, limits(200_000, null))).toBe(0.25)
  expect(windowShare(50_000, limits(null, 167_000))).toBeNull()
  expect(windowShare(800_000, limits(200_000, null))).toBeNull()
})

test('round labels shrink when crowded, and turn inwards at the edge', () => {
  expect(placeLabels([100, 300, 310, 360, 995], 1000)).toEqual([
    { side: 'right', detail: 'figures' },
    null,
    { side: 'right', detail: 'number' },
    { side: 'right', detail: 'figures' },
    { side: 'left', detail: 'figures' },
  ])
  const detailsOf = (marksPx) => placeLabels(marksPx, 1000).map(({ detail }) => detail)
  expect(detailsOf([100, 180])).toEqual(['name', 'figures'])
  expect(detailsOf([0, 150, 300, 450, 600, 750])).toEqual(Array(6).fill('number'))
})

test('marks that would overlap are gathered, and those out of view left out', () => {
  const marks = [10, 11, 12, 50, 300].map((requestsBefore) => ({
    kind: 'failure' as const,
    label: null,
    entryIndex: requestsBefore * 2,
    requestsBefore,
  }))
  const groups = gatherMarks(marks, xScale({ from: 0, to: 100 }, 200))
  expect(groups.map(({ px, count }) => [px, count])).toEqual([
    [19, 3],
    [99, 1],
  ])
})

test('a time is placed between the requests around it, past missing and backward times', () => {
  const positionAt = positionFinder({ atMs: [1000, 2000, null, 1500, 5000] })
  expect([0, 1500, 3000, 5000, 9000].map(positionAt)).toEqual([0, 1, 2.5, 4.5, 5])
})

test('an excerpt stops at either limit, and splits no character', () => {
  expect(excerptOf('a\nb\nc', 2, 100)).toBe('a\nb')
  expect(excerptOf('ab😀', 2, 3)).toBe('ab')
})
