/** What the fair view lacks, and how much more it takes. */
import type { LandmarkComparison, Verdict } from '@tidemark/analysis/landmark'
import { MEASURES } from '@tidemark/contract/compare-words'
import type { FairView, Measure } from '@tidemark/contract/fair'
import { countOf } from '@tidemark/contract/format'

type Shortfall = Extract<Verdict, { kind: 'not-enough-data' }>
type Obstacle = { lack: string; detail: string }

const OBSTACLES: [reason: keyof FairView['leftOut'], Obstacle][] = [
  [
    'fewControlsCount',
    {
      lack: 'there are too few long sessions to set the rounds against',
      detail: 'A round needs 3 other sessions that got as far, with a context of like size and fewer rounds.',
    },
  ],
  [
    'tooEarlyCount',
    {
      lack: 'rounds come too early to be judged',
      detail: 'A round needs 30 calls since the start or the round before it.',
    },
  ],
  [
    'noCallsAfterCount',
    { lack: 'rounds have no calls after them', detail: 'A round is judged by the calls that follow it.' },
  ],
]

/** The commonest reason for leaving a round out, if it takes more rounds than were judged. */
function findObstacle({ leftOut, overall }: LandmarkComparison): Obstacle | undefined {
  const [commonest] = OBSTACLES.filter(([reason]) => leftOut[reason] > overall.roundCount).sort(
    ([a], [b]) => leftOut[b] - leftOut[a],
  )
  return commonest?.[1]
}

/** At the share of compacted sessions that could be judged so far. Null where more of the same would not help. */
function countMore(comparison: LandmarkComparison, judgedCount: number | null): string | null {
  const judgedSoFar = comparison.overall.sessionIndexes.length
  if (judgedCount === null || judgedSoFar === 0 || findObstacle(comparison)) return null
  return `about ${countOf(Math.ceil((judgedCount * comparison.compactedCount) / judgedSoFar), 'more compacted session')}`
}

export function describeShortfall(
  comparison: LandmarkComparison,
  measure: Measure,
  { lacking, count, neededCount, moreSessionCount }: Shortfall,
): string {
  if (lacking === 'sessions')
    return `${count} of the ${neededCount} sessions needed have a round that can be judged.`
  const more = countMore(comparison, moreSessionCount)
  return `${count} of the ${neededCount} ${MEASURES[measure].many} needed fell near a round${more ? `; that takes ${more}` : ''}.`
}

export function summariseShortfall(comparison: LandmarkComparison): Pick<FairView, 'sentence' | 'detail'> {
  const counts = comparison.overall.measures.flatMap(({ verdict }) =>
    verdict.kind === 'not-enough-data' ? (verdict.moreSessionCount ?? []) : [],
  )
  const more = countMore(comparison, counts.length > 0 ? Math.min(...counts) : null)
  const obstacle = findObstacle(comparison)
  const lack =
    obstacle?.lack ?? (more ? `it takes ${more}` : 'no error, file revisit or commit fell near a round')
  return { sentence: `Not enough data for a verdict: ${lack}.`, detail: obstacle?.detail ?? null }
}
