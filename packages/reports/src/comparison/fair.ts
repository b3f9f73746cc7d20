import { compareAtLandmarks, findJudgedIndexes, type LandmarkComparison } from '@tidemark/analysis/compare'
import { sortBy } from '@tidemark/analysis/lists'
import type { RoundGroup } from '@tidemark/contract/pages/enums'
import type { FairView } from '@tidemark/contract/pages/fair'
import { readerFor } from '@tidemark/transcripts'
import {
  describeChanges,
  describeContrast,
  describeEarlyChange,
  describeMeasure,
  describeShortfall,
  findVerdict,
} from './fair-words.ts'
import { type SampledSession, type TracedSession, traceByAgent, tracesOf } from './sample.ts'

/** One agent's sessions at a time, for each agent that has a round. */
function listCompactingAgents(sample: SampledSession[]): [agent: string, sessions: TracedSession[]][] {
  return traceByAgent(sample).filter(([, sessions]) =>
    sessions.some(({ mainRoundCount }) => mainRoundCount > 0),
  )
}

function toFairView(agent: string, comparison: LandmarkComparison): FairView {
  const { roundCount, sessionCount, leftOut, contrasts } = comparison
  const measures = comparison.measures.map((found) => ({
    ...found.effect,
    sentence: describeMeasure(found),
    caveat: describeEarlyChange(found),
    // The controls of a handful of rounds would make their rates read as a verdict.
    ratesPer100: found.effect.perRound && found.rates,
  }))
  const isJudged = measures.some(({ perRound }) => perRound !== null)
  return {
    agent,
    agentName: readerFor(agent).name,
    verdict: findVerdict(measures),
    sentence: isJudged ? `You see ${describeChanges(measures)}.` : describeShortfall(comparison),
    isJudged,
    roundCount,
    sessionCount,
    leftOut,
    measures,
    contrasts: contrasts.map(({ first, second, differences }) => ({
      first,
      second,
      sentence: describeContrast(first.group, differences),
    })),
  }
}

/** Those that could be judged come first, and within each kind those with most sessions to go by. */
export function viewFairly(sample: SampledSession[]): FairView[] {
  const compared = listCompactingAgents(sample).map(([agent, sessions]) => ({
    agent,
    ...compareAtLandmarks(tracesOf(sessions)),
  }))
  const byUse = sortBy(compared, ({ compactedCount }) => compactedCount, 'desc')
  const views = byUse.map((comparison) => toFairView(comparison.agent, comparison))
  return sortBy(views, ({ isJudged, sessionCount }) => (isJudged ? sessionCount : 0), 'desc')
}

/** The keys of the sessions with a judged round of this group. */
export function findJudgedSessions(sample: SampledSession[], group: RoundGroup): Set<number> {
  const judged = listCompactingAgents(sample).flatMap(([, sessions]) => {
    const indexes = findJudgedIndexes(tracesOf(sessions), group)
    return sessions.filter((_session, index) => indexes.has(index))
  })
  return new Set(judged.map(({ key }) => key))
}
