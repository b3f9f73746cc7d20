import { expect, test } from 'vitest'
import { describeChains } from '../src/terminal/compare.ts'

const comparison = {
  headline: 'Headline.',
  hasEnoughData: true,
  groups: [],
  gaps: [
    {
      against: 'compacted' as const,
      rungs: [
        { rung: 'verified' as const, raw: null, adjusted: null },
        { rung: 'committed' as const, raw: { value: 0.3, low: 0.1, high: 0.5 }, adjusted: null },
      ],
    },
  ],
  leftOut: [{ reason: 'that also had a round', chainCount: 2 }],
}

test('the gaps at a commit follow the headline', () => {
  expect(describeChains(comparison).split('\n').slice(0, 2)).toEqual([
    'Headline. Left out: 2 chains that also had a round.',
    '  Minus compacted  raw +30 (+10 to +50), at like length too few',
  ])
})

test('too little data takes one line', () => {
  expect(describeChains({ ...comparison, hasEnoughData: false, leftOut: [] })).toBe('Headline.')
})
