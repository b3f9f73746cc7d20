/** What the fair view lacks, and how much more it takes. */
import type { LandmarkComparison } from '@tidemark/analysis/compare'
import type { FairView } from '@tidemark/contract/pages/fair'
import { countOf } from '@tidemark/contract/words/format'

const OBSTACLES: [reason: keyof FairView['leftOut'], sentence: string][] = [
  ['fewControlsCount', 'There are too few other long sessions to set your compactions against.'],
  ['tooEarlyCount', 'Your compactions come too early to judge: one needs 30 tool calls before it.'],
  ['noCallsAfterCount', 'Your compactions have no tool calls after them to judge.'],
]

export function describeShortfall({ overall, leftOut, compactedCount }: LandmarkComparison): string {
  // More of the same would not help if one reason leaves out more rounds than were judged.
  const [obstacle] = OBSTACLES.filter(([reason]) => leftOut[reason] > overall.roundCount).sort(
    ([a], [b]) => leftOut[b] - leftOut[a],
  )
  if (obstacle) return obstacle[1]
  const counts = overall.measures.flatMap(({ verdict }) =>
    verdict.kind === 'not-enough-data' ? (verdict.moreSessionCount ?? []) : [],
  )
  const judgedCount = overall.sessionIndexes.length
  if (counts.length === 0 || judgedCount === 0)
    return 'No error, file revisit or commit fell near a compaction.'
  const moreCount = Math.ceil((Math.min(...counts) * compactedCount) / judgedCount)
  return `Judging your compactions takes about ${countOf(moreCount, 'more compacted session')}.`
}
