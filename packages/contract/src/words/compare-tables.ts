/** Compare's tables as text, so that the page and the terminal say the same. */

import type { Compare, Ladder, RungGap } from '../pages/compare.ts'
import type { Contrast } from '../pages/fair.ts'
import type { Outcome } from '../v1/enums.ts'
import { capitalise, formatEnds, ROUND_KINDS } from './compare.ts'
import { formatCount, formatPoints, formatShare } from './format.ts'

const SHOWN_OUTCOMES: [Outcome, label: string][] = [
  ['verified', 'Tests passed, or further'],
  ['committed', 'Committed or shipped'],
  ['shipped', 'Shipped'],
]

/** `share` is null where a group is too small for one, and `text` then gives the counts. */
export type OutcomeCell = { share: number | null; text: string }
export type OutcomeRow = { outcome: Outcome; label: string; cells: OutcomeCell[] }

export function toOutcomeCell({ rungs, sessionCount }: Ladder, outcome: Outcome): OutcomeCell {
  const { reachedShare, reachedCount = 0 } = rungs.find(({ rung }) => rung === outcome) ?? {}
  if (reachedShare) return { share: reachedShare.value, text: formatShare(reachedShare.value) }
  return {
    share: null,
    text: sessionCount === 0 ? 'None' : `${reachedCount} of ${formatCount(sessionCount)}`,
  }
}

/** Outcomes are compared at like length where enough sessions allow it, and otherwise over all sessions. */
export function tabulateOutcomes(ladders: Ladder[], gaps: RungGap[]): { title: string; rows: OutcomeRow[] } {
  const rows = SHOWN_OUTCOMES.map(([outcome, label]) => {
    const shares = gaps.find(({ rung }) => rung === outcome)?.likeLengthShares
    const cells =
      shares?.map(({ value }) => ({ share: value, text: formatShare(value) })) ??
      ladders.map((ladder) => toOutcomeCell(ladder, outcome))
    return { outcome, label, cells }
  })
  const isAdjusted = gaps.some(({ likeLengthShares }) => likeLengthShares !== null)
  return { title: isAdjusted ? 'Outcomes at like length' : 'Outcomes, not adjusted for length', rows }
}

export const NO_CAUSE = 'Heavier tasks get compacted, so a gap shows no cause.'

export type ComparisonRow = { label: string; finding: string; contrast?: Contrast }

/** Kinds of round against each other, then the two views of whole sessions. */
export function listComparisons({ fair: [leading], gaps }: Compare): ComparisonRow[] {
  const describe = (view: 'raw' | 'adjusted'): string => {
    const gap = gaps.find(({ rung }) => rung === 'committed')?.[view]
    return gap
      ? `${formatPoints(gap.value)} points in the share that committed or shipped (${formatEnds(gap, formatPoints)}).`
      : 'Too few to judge.'
  }
  return [
    ...(leading?.contrasts ?? []).map((contrast) => ({
      label: capitalise(`${ROUND_KINDS[contrast.first.group]} against ${ROUND_KINDS[contrast.second.group]}`),
      finding: contrast.sentence,
      contrast,
    })),
    { label: 'Compacted against uncompacted', finding: describe('raw') },
    { label: 'The same at like length', finding: describe('adjusted') },
  ]
}

export const EXPLORATORY =
  'Among this many comparisons, one can stand out by chance. The last two show no cause: long sessions both compact and commit.'
