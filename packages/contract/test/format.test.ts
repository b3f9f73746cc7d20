import { expect, test } from 'vitest'
import {
  countOf,
  formatBytes,
  formatDuration,
  formatMoney,
  formatPoints,
  formatShare,
  formatTokens,
  formatUsd,
  projectName,
} from '../src/words/format.ts'

test.each([
  [formatTokens, 842, '842'],
  [formatTokens, 41_349, '41.3k'],
  [formatTokens, 999_700, '1M'],
  [formatTokens, 2_514_647_463, '2.51B'],
  [formatTokens, -1500, '−1.5k'],
  [formatTokens, null, '–'],
  [formatBytes, 50_000, '50 KB'],
  [formatBytes, 68_040_000, '68 MB'],
  [formatUsd, 0, '$0.00'],
  [formatUsd, 0.004, '<$0.01'],
  [formatUsd, -0.42, '−$0.42'],
  [formatUsd, 2021.55, '$2,022'],
  [formatMoney, { usd: 1.5, isEstimated: true, isPartial: true }, '~$1.50'],
  [formatMoney, { usd: null, isEstimated: false, isPartial: true }, '–'],
  [formatMoney, { usd: -1.5, isEstimated: true, isPartial: true }, '–'],
  [formatMoney, { usd: 38.98, isEstimated: false, isPartial: true }, '~$39'],
  [formatMoney, { usd: 9.96, isEstimated: true, isPartial: false }, '~$10'],
  [formatMoney, { usd: 560.02, isEstimated: true, isPartial: false }, '~$560'],
  [formatMoney, { usd: 560.02, isEstimated: false, isPartial: false }, '$560.02'],
  [formatMoney, { usd: -1.12, isEstimated: true, isPartial: false }, 'about −$1.10'],
  [formatMoney, { usd: -297.03, isEstimated: true, isPartial: false }, 'about −$297'],
  [formatMoney, { usd: -0.001, isEstimated: true, isPartial: false }, '~$0.00'],
  [formatShare, 0.872, '87%'],
  [formatShare, 0.0421, '4.2%'],
  [formatShare, 0.0004, '<0.1%'],
  [formatShare, 0.998, '>99%'],
  [formatShare, 1, '100%'],
  [formatPoints, -0.236, '−24'],
  [formatPoints, -0.001, '0'],
  [formatDuration, 125_000, '2m 05s'],
  [formatDuration, 59_600, '1m 00s'],
  [projectName, 'C:\\Users\\Dev\\rain gauge\\', 'rain gauge'],
  [projectName, '/work/trees/2', 'trees/2'],
  [projectName, '/', '/'],
])('%# formats as expected', (format, value, expected) => {
  expect(format(value)).toBe(expected)
})

test('a count agrees with its noun', () => {
  expect([0, 1, 1204].map((count) => countOf(count, 'file'))).toEqual(['0 files', '1 file', '1,204 files'])
})
