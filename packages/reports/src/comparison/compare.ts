import { compareCohorts } from '@tidemark/analysis/compare'
import type { Compare } from '@tidemark/contract/pages/compare'
import type { Filter } from '@tidemark/contract/v1/filter'
import { countOf } from '@tidemark/contract/words/format'
import type { Context } from '../context.ts'
import { periodOf } from '../dates.ts'
import { toFoldedScope } from '../scope.ts'
import { viewFairly } from './fair.ts'
import { advise, describeChanges } from './fair-words.ts'
import { findMedianUsd } from './median-cost.ts'
import { exclusionByRounds, loadSample, sortOut, speakOfAgent, toCohortSessions } from './sample.ts'
import { findPublicRound } from './typical.ts'

export function compare(context: Context, filter: Filter): Compare {
  const scope = toFoldedScope(context, filter)
  const sample = loadSample(context.store, scope)
  const { counted, leftOut } = sortOut(sample, exclusionByRounds)
  const hasRounds = sample.some(({ mainRoundCount }) => mainRoundCount > 0)
  const cohorts = compareCohorts(toCohortSessions(counted))
  const fair = viewFairly(sample)
  const [leading] = fair
  const publicRound = findPublicRound(leading?.agent ?? scope.agent)
  const inPublic = `public sessions (no fair sample) show ${describeChanges(publicRound.changes)}`

  function headlineOf(): string {
    if (leading?.isJudged) return speakOfAgent(leading.sentence, leading.agentName, fair.length)
    if (leading) return `Too little data of your own; ${inPublic}.`
    if (hasRounds && (cohorts.compacted.sessionCount > 0 || leftOut.pendingCount > 0))
      return 'The sessions are still being analysed.'
    if (counted.length === 0) return 'No sessions to compare yet.'
    return `No compactions in ${countOf(counted.length, 'session')}; ${inPublic}.`
  }

  const medianUsdOf = (isCompacted: boolean): number | null =>
    findMedianUsd(counted.filter(({ mainRoundCount }) => mainRoundCount > 0 === isCompacted))
  return {
    headline: headlineOf(),
    advice: advise(leading?.measures ?? []),
    period: periodOf(counted, scope),
    sessionCount: counted.length,
    leftOut,
    fair,
    publicRound,
    ...cohorts,
    compacted: { ...cohorts.compacted, medianUsd: medianUsdOf(true) },
    uncompacted: { ...cohorts.uncompacted, medianUsd: medianUsdOf(false) },
  }
}
