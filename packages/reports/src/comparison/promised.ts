/** The Compare page's answers, cut down to what `tidemark compare --json` promises. */
import { shareReaching } from '@tidemark/analysis/compare'
import { sumOf } from '@tidemark/analysis/lists'
import type { Compare, Ladder, OwnCohorts } from '@tidemark/contract/pages/compare'
import type { Knees } from '@tidemark/contract/pages/knee'
import { type CohortComparison, Comparison } from '@tidemark/contract/v1/comparison'

type Groups = Pick<OwnCohorts, 'headline' | 'period' | 'leftOut' | 'overlapCount' | 'gaps'> &
  Record<'first' | 'second', Ladder>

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
  return Comparison.parse({
    ...describeGroups({ ...found, first: found.compacted, second: found.uncompacted, overlapCount: 0 }),
    verdicts: found.fair.map((view) => ({
      ...view,
      effects: view.measures.map((effect) => ({ ...effect, effectPer100Calls: effect.effectPer100 })),
    })),
    knees: found.knees.agents.map(({ agent, overall }) => ({ agent, ...overall })),
  } satisfies Comparison)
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
