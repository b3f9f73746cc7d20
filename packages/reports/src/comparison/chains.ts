import {
  compareGroups,
  type GroupComparison,
  type GroupSession,
  joinWork,
  shareReaching,
} from '@tidemark/analysis/compare'
import { sumOf } from '@tidemark/analysis/lists'
import type { ChainComparison, WorkLadder } from '@tidemark/contract/pages/chains'
import type { WorkGroup } from '@tidemark/contract/pages/enums'
import type { Filter } from '@tidemark/contract/v1/filter'
import { countOf, formatPoints, formatShare } from '@tidemark/contract/words/format'
import { scanSessions } from '@tidemark/store/queries'
import type { Context } from '../context.ts'
import { toFoldedScope } from '../scope.ts'
import { COMPARED_FIELDS } from './sample.ts'
import { sortWork, type Work } from './work.ts'

const LABELS: Record<WorkGroup, string> = {
  'handed-off': 'Handed off',
  compacted: 'Compacted',
  uninterrupted: 'Uninterrupted',
}

function toUnit(work: Work): GroupSession {
  return joinWork(
    work.map(({ mainRequestCount, outcome }) => ({
      requestCount: mainRequestCount,
      outcome: outcome ?? 'none',
    })),
  )
}

/** Null when there are too few for a share on both sides. It describes, and gives no verdict. */
function describeShares(handedOff: WorkLadder, others: WorkLadder[]): string | null {
  const share = shareReaching(handedOff, 'committed')
  const against = others.flatMap((other) => {
    const otherShare = shareReaching(other, 'committed')
    return otherShare ? `${formatShare(otherShare.value)} of ${other.group} sessions` : []
  })
  if (!share || against.length === 0) return null
  const chains = countOf(handedOff.workCount, 'handed-off chain')
  return `${formatShare(share.value)} of ${chains} committed or shipped, against ${against.join(' and ')}.`
}

/** The raw shares favour whichever group is longer, so they never stand alone. */
function describeAdjusted({ gaps }: GroupComparison): string {
  const gap = gaps.find(({ rung }) => rung === 'committed')?.adjusted
  if (!gap) return 'Too few chains and compacted sessions are of like length to allow for length.'
  const [value, low, high] = [gap.value, gap.low, gap.high].map(formatPoints)
  return `At like length, the gap to compacted sessions is ${value} points (${low} to ${high}).`
}

function describeScarcity(handedOff: WorkLadder, others: WorkLadder[], isAnyLeftOut: boolean): string {
  if (handedOff.workCount === 0 && !isAnyLeftOut)
    return 'No session continues another through a clear, a plan or a handoff, so there are no chains to compare.'
  const counts = others.map(({ workCount, group }) => countOf(workCount, `${group} session`))
  return `Too few to compare: ${countOf(handedOff.workCount, 'whole chain')} with no compaction, ${counts.join(' and ')}.`
}

export function compareChains(context: Context, filter: Filter): ChainComparison {
  const sessions = scanSessions(context.store, toFoldedScope(context, filter), COMPARED_FIELDS)
  const { groups, leftOut } = sortWork(context, sessions)
  const worksOf = (group: WorkGroup): Work[] => groups.get(group) ?? []
  const ladderOf = (group: WorkGroup, ladder: GroupComparison['first']): WorkLadder => ({
    ...ladder,
    group,
    label: LABELS[group],
    workCount: ladder.sessionCount,
    sessionCount: sumOf(worksOf(group), (work) => work.length),
  })
  const chains = worksOf('handed-off').map(toUnit)
  const compacted = compareGroups(chains, worksOf('compacted').map(toUnit))
  const uninterrupted = compareGroups(chains, worksOf('uninterrupted').map(toUnit))
  const handedOff = ladderOf('handed-off', compacted.first)
  const others = [ladderOf('compacted', compacted.second), ladderOf('uninterrupted', uninterrupted.second)]
  const shares = describeShares(handedOff, others)
  return {
    headline: shares
      ? `${shares} ${describeAdjusted(compacted)}`
      : describeScarcity(handedOff, others, leftOut.size > 0),
    hasEnoughData: shares !== null,
    groups: [handedOff, ...others],
    gaps: [
      { against: 'compacted', rungs: compacted.gaps },
      { against: 'uninterrupted', rungs: uninterrupted.gaps },
    ],
    leftOut: [...leftOut].map(([reason, chainCount]) => ({ reason, chainCount })),
  }
}
