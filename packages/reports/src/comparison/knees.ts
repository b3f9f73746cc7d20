import { findKnees, type KneeResult } from '@tidemark/analysis/compare'
import type { AgentKnee, Knees, KneeView } from '@tidemark/contract/pages/knee'
import type { Filter } from '@tidemark/contract/v1/filter'
import { readerFor } from '@tidemark/transcripts'
import type { Context } from '../context.ts'
import { sortBy } from '../lists.ts'
import { toFoldedScope } from '../scope.ts'
import { adviseOnSize, describeFinding, summariseKnees } from './knee-words.ts'
import { loadSample, speakOfAgent, traceByAgent } from './sample.ts'

function toKneeView({ sessionCount, finding, cuts, bands, firstRound }: KneeResult): KneeView {
  return {
    sessionCount,
    finding: finding.kind,
    sentence: describeFinding(finding),
    kneeTokens: finding.kind === 'knee' ? finding.cut.cutTokens : null,
    kneeMeasure: finding.kind === 'knee' ? finding.cut.measure : null,
    cuts: cuts.map(({ z: _z, ...cut }) => cut),
    bands,
    firstRound,
  }
}

export function knees(context: Context, filter: Filter): Knees {
  const { store } = context
  const scope = toFoldedScope(context, filter)
  const agents = traceByAgent(loadSample(store, scope)).map(([agent, sessions]): AgentKnee => {
    const { overall, byType } = findKnees(sessions.map(({ trace }) => trace))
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
