import { compareCohorts } from '@tidemark/analysis/cohorts'
import type { Compare } from '@tidemark/contract/compare'
import type { Filter } from '@tidemark/contract/filter'
import { countOf } from '@tidemark/contract/format'
import { viewFairly } from './fair.ts'
import { describeCommits, explainDisagreement } from './outcome-words.ts'
import { exclusionByRounds, loadSample, sortOut, speakOfAgent, toCohortSessions } from './sample.ts'
import type { Context } from '../context.ts'
import { periodOf } from '../dates.ts'
import { toFoldedScope } from '../scope.ts'

export function compare(context: Context, filter: Filter): Compare {
  const scope = toFoldedScope(context, filter)
  const sample = loadSample(context.store, scope)
  const { counted, leftOut } = sortOut(sample, exclusionByRounds)
  const hasRounds = sample.some(({ mainRoundCount }) => mainRoundCount > 0)
  const cohorts = compareCohorts(toCohortSessions(counted))
  const { compacted, uncompacted, gaps } = cohorts
  const fair = viewFairly(context.store, scope)
  const [leading] = fair
  const nothingToCompare =
    counted.length === 0
      ? 'No sessions to compare yet.'
      : `No compactions in ${countOf(counted.length, 'session')}, so there is nothing to compare.`
  const outcomesSentence =
    describeCommits(
      { name: 'compacted sessions', ladder: compacted },
      { name: 'the rest', ladder: uncompacted },
      gaps,
    ) ??
    `Too few sessions to compare outcomes: ${compacted.sessionCount} compacted and ${uncompacted.sessionCount} not.`
  const withoutFairView =
    hasRounds && (compacted.sessionCount > 0 || leftOut.pendingCount > 0)
      ? 'The sessions are still being analysed.'
      : nothingToCompare
  return {
    headline: leading ? speakOfAgent(leading.sentence, leading.agentName, fair.length) : withoutFairView,
    period: periodOf(counted, scope),
    sessionCount: counted.length,
    leftOut,
    fair,
    outcomesSentence: hasRounds ? outcomesSentence : nothingToCompare,
    disagreement: explainDisagreement({ ...cohorts, fair }),
    ...cohorts,
  }
}
