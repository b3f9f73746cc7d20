/** The Compare page's answers, cut down to what `tidemark compare --json` promises. */
import type { Compare, Ladder, LeftOutSessions, OwnCohorts, RungGap } from '@tidemark/contract/pages/compare'
import type { Knees } from '@tidemark/contract/pages/knee'
import type { Interval } from '@tidemark/contract/v1/common'
import type { CohortComparison, Comparison } from '@tidemark/contract/v1/comparison'
import { sumOf } from '../lists.ts'

type Groups = Pick<Compare, 'headline' | 'period'> & {
  first: Ladder
  second: Ladder
  leftOut: LeftOutSessions
  overlapCount: number
  gaps: RungGap[]
}

function shareReaching({ rungs }: Ladder, outcome: RungGap['rung']): Interval | null {
  return rungs.find(({ rung }) => rung === outcome)?.reachedShare ?? null
}

function describeGroups(groups: Groups): Omit<CohortComparison, 'rates'> {
  const { headline, period, first, second, leftOut, overlapCount, gaps } = groups
  return {
    headline,
    period,
    firstSessionCount: first.sessionCount,
    secondSessionCount: second.sessionCount,
    leftOutSessionCount: overlapCount + sumOf(Object.values(leftOut), (count) => count),
    outcomes: gaps.map(({ rung, raw, adjusted }) => ({
      outcome: rung,
      firstShare: shareReaching(first, rung),
      secondShare: shareReaching(second, rung),
      rawGap: raw,
      likeLengthGap: adjusted,
    })),
  }
}

export function toComparison(found: Compare & { knees: Knees }): Comparison {
  return {
    ...describeGroups({ ...found, first: found.compacted, second: found.uncompacted, overlapCount: 0 }),
    verdicts: found.fair.map(({ agent, verdict, roundCount, sessionCount, measures }) => ({
      agent,
      verdict,
      roundCount,
      sessionCount,
      effects: measures.map(({ measure, verdict, effectPer100, restsOnFewEvents }) => ({
        measure,
        verdict,
        effectPer100Calls: effectPer100,
        restsOnFewEvents,
      })),
    })),
    knees: found.knees.agents.map(({ agent, overall: { finding, kneeTokens } }) => ({
      agent,
      finding,
      kneeTokens,
    })),
  }
}

export function toCohortComparison(cohorts: OwnCohorts): CohortComparison {
  return {
    ...describeGroups(cohorts),
    rates: cohorts.rates.map(({ measure, firstPer100, secondPer100, gapPer100 }) => ({
      measure,
      firstPer100Calls: firstPer100,
      secondPer100Calls: secondPer100,
      gapPer100Calls: gapPer100,
    })),
  }
}
