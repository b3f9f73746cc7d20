/** Two groups' outcomes in words. They describe, and give no verdict. */
import type { Ladder, RungGap } from '@tidemark/contract/pages/compare'
import { formatShare } from '@tidemark/contract/words/format'

type Named = { name: string; ladder: Ladder }

/** Null where either side is too small for a share. */
export function describeCommits(first: Named, second: Named, gaps: RungGap[]): string | null {
  const { adjusted, likeLengthShares } = gaps.find(({ rung }) => rung === 'committed') ?? {}
  const [firstShare, secondShare] =
    likeLengthShares ??
    [first, second].map(({ ladder }) => ladder.rungs.find(({ rung }) => rung === 'committed')?.reachedShare)
  if (!firstShare || !secondShare) return null
  const shares = `${formatShare(firstShare.value)} of ${first.name} committed or shipped, against ${formatShare(secondShare.value)} of ${second.name}`
  if (!adjusted) return `${shares}; too few are of like length to allow for that.`
  const isClear = adjusted.low > 0 || adjusted.high < 0
  return `At like length, ${shares}${isClear ? '' : ': no clear gap'}.`
}
