import type { ChainComparison } from '@tidemark/contract/pages/chains'
import { countOf, formatPoints } from '@tidemark/contract/words/format'
import { alignRows } from './output.ts'

type Gap = ChainComparison['gaps'][number]['rungs'][number]['raw']

function formatGap(gap: Gap): string {
  return gap
    ? `${formatPoints(gap.value)} (${formatPoints(gap.low)} to ${formatPoints(gap.high)})`
    : 'too few'
}

/** The part of `tidemark compare` about handed-off work. */
export function describeChains({ headline, hasEnoughData, gaps, leftOut }: ChainComparison): string {
  const omitted = leftOut.map(({ chainCount, reason }) => `${countOf(chainCount, 'chain')} ${reason}`)
  const opening = omitted.length > 0 ? `${headline} Left out: ${omitted.join('; ')}.` : headline
  if (!hasEnoughData) return opening
  const rows = gaps.flatMap(({ against, rungs }) =>
    rungs
      .filter(({ rung }) => rung === 'committed')
      .map(({ raw, adjusted }): [string, string] => [
        `Minus ${against}`,
        `raw ${formatGap(raw)}, at like length ${formatGap(adjusted)}`,
      ]),
  )
  const caution =
    'Gaps are in points, with 95% intervals. You choose when to hand off, so they show no cause.'
  return [opening, alignRows(rows), caution].join('\n')
}
