import { findKnees, type KneeResult } from '@tidemark/analysis/compare'
import { sortBy } from '@tidemark/analysis/lists'
import type { AgentKnee, Knees, KneeView } from '@tidemark/contract/pages/knee'
import type { Filter } from '@tidemark/contract/v1/filter'
import { readerFor } from '@tidemark/transcripts'
import type { Context } from '../context.ts'
import { toFoldedScope } from '../scope.ts'
import { adviseOnSize, describeFinding, summariseKnees } from './knee-words.ts'
import { loadSample, speakOfAgent, traceByAgent, tracesOf } from './sample.ts'

function toKneeView({ finding, ...figures }: KneeResult): KneeView {
  const { cutTokens = null, measure = null } = finding.kind === 'knee' ? finding.cut : {}
  const sentence = describeFinding(finding)
  return { ...figures, finding: finding.kind, sentence, kneeTokens: cutTokens, kneeMeasure: measure }
}

export function knees(context: Context, filter: Filter): Knees {
  const { store } = context
  const scope = toFoldedScope(context, filter)
  const agents = traceByAgent(loadSample(store, scope, new Set())).map(([agent, sessions]): AgentKnee => {
    const { overall, byType } = findKnees(tracesOf(sessions))
    return {
      agent,
      agentName: readerFor(agent).name,
      sentence: summariseKnees({ overall, byType }),
      advice: adviseOnSize({ overall, byType }),
      overall: toKneeView(overall),
      byType: byType.map((view) => ({ sessionType: view.sessionType, ...toKneeView(view) })),
    }
  })
  const byEvidence = sortBy(
    sortBy(agents, ({ overall }) => overall.sessionCount, 'desc'),
    ({ overall }) => Number(overall.finding === 'not-enough-data'),
    'asc',
  )
  const [leading] = byEvidence
  return {
    headline: leading
      ? speakOfAgent(leading.sentence, leading.agentName, agents.length)
      : 'No sessions to compare yet.',
    agents: byEvidence,
  }
}
