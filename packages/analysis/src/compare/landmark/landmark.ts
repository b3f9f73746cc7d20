import type { RoundGroup } from '@tidemark/contract/pages/enums'
import type { Contrast, Effect, FairView } from '@tidemark/contract/pages/fair'
import type { CallTrace, TracedRound } from '../calls/trace.ts'
import { type Estimate, prepareEstimator } from './estimate.ts'
import { findEarlyChange, type LeadIn } from './lead-in.ts'
import { type Matching, matchControls } from './matching.ts'
import { countAroundRounds, type PlainCounts } from './plain-counts.ts'
import { countMissingSessions, judgeContrast, judgeEffect } from './verdict.ts'
import { EventCounter, MEASURE_RULES } from './windows.ts'

const GROUP_RULES: Record<RoundGroup, (round: TracedRound) => boolean> = {
  all: () => true,
  manual: (round) => round.trigger === 'manual',
  auto: (round) => round.trigger === 'auto',
  first: (round) => round.roundNumber === 1,
  second: (round) => round.roundNumber === 2,
  thirdOrLater: (round) => round.roundNumber >= 3,
  secondOrLater: (round) => round.roundNumber >= 2,
  pause: (round) => round.isAtPause,
  midTask: (round) => !round.isAtPause,
}

const CONTRASTS: readonly [RoundGroup, RoundGroup][] = [
  ['manual', 'auto'],
  ['secondOrLater', 'first'],
  ['second', 'first'],
  ['thirdOrLater', 'first'],
  ['pause', 'midTask'],
]

export type MeasureFinding = Pick<Estimate, 'eventsAfter' | 'rates'> & {
  effect: Effect
  missingSessionCount: number | null
  earlyChange: LeadIn | null
  plainCounts: PlainCounts | null
}

export type LandmarkComparison = Pick<FairView, 'roundCount' | 'sessionCount' | 'leftOut'> & {
  measures: MeasureFinding[]
  /** Exploratory: the intervals do not allow for the number of contrasts. */
  contrasts: (Omit<Contrast, 'sentence'> & { differences: Effect[] })[]
  /** Sessions with a round of their own, usable or not. */
  compactedCount: number
}

/** For each usable round of a group, the position of its session in the input. */
function listOwners({ rounds }: Matching, group: RoundGroup): number[] {
  return rounds.filter(({ round }) => GROUP_RULES[group](round)).map(({ window }) => window.sessionIndex)
}

/** The positions of the sessions that have a usable round of this group. */
export function findJudgedIndexes(traces: readonly CallTrace[], group: RoundGroup): Set<number> {
  return new Set(listOwners(matchControls(traces), group))
}

/**
 * Sets the change across each round against the change in other sessions at the same call number. It assumes
 * that both would otherwise have moved alike, so a result goes with compaction and is not shown to be caused by it.
 * The traces must all be of one agent.
 */
export function compareAtLandmarks(traces: readonly CallTrace[]): LandmarkComparison {
  const matching = matchControls(traces)
  const measures = MEASURE_RULES.map((rule) => {
    const estimateRounds = prepareEstimator(matching, new EventCounter(matching.flags, rule))
    const estimates: Partial<Record<RoundGroup, Estimate>> = {}
    const estimate = (group: RoundGroup): Estimate =>
      (estimates[group] ??= estimateRounds(GROUP_RULES[group]))
    return { rule, estimate }
  })
  const countGroup = (group: RoundGroup): Omit<Contrast['first'], 'group'> => {
    const owners = listOwners(matching, group)
    return { roundCount: owners.length, sessionCount: new Set(owners).size }
  }
  return {
    ...countGroup('all'),
    measures: measures.map(({ rule, estimate }) => {
      const { eventsAfter, rates } = estimate('all')
      const effect = judgeEffect(estimate('all'), rule)
      return {
        effect,
        eventsAfter,
        rates,
        missingSessionCount: countMissingSessions(estimate('all')),
        earlyChange: findEarlyChange(matching, rule, rates, effect),
        plainCounts: countAroundRounds(traces, rule),
      }
    }),
    contrasts: CONTRASTS.map(([first, second]) => ({
      first: { group: first, ...countGroup(first) },
      second: { group: second, ...countGroup(second) },
      differences: measures.map(({ rule, estimate }) =>
        judgeContrast(estimate(first), estimate(second), rule),
      ),
    })),
    leftOut: matching.leftOut,
    compactedCount: traces.filter(({ rounds }) => rounds.some(({ isInherited }) => !isInherited)).length,
  }
}
