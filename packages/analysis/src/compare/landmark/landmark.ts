import type { RoundGroup } from '@tidemark/contract/pages/enums'
import type { LeftOutRounds } from '@tidemark/contract/pages/fair'
import type { Measure } from '@tidemark/contract/v1/enums'
import type { CallTrace, TracedRound } from '../calls/trace.ts'
import { type Estimate, type EventRates, prepareEstimator } from './estimate.ts'
import { findEarlyChange, type LeadIn } from './lead-in.ts'
import { matchControls } from './matching.ts'
import { countAroundRounds, type PlainCounts } from './plain-counts.ts'
import { type EffectVerdict, judgeContrast, judgeEffect } from './verdict.ts'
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

type MeasureEstimate = {
  measure: Measure
  /** The events in the rounds' own windows. */
  eventsBefore: number
  eventsAfter: number
  /** Null without a usable round. */
  rates: EventRates | null
  verdict: EffectVerdict
}

export type GroupEffects = {
  group: RoundGroup
  roundCount: number
  /** The sessions with a usable round of this group, as positions in the input. */
  sessionIndexes: number[]
  measures: MeasureEstimate[]
}

/** Exploratory: the intervals do not allow for the number of contrasts. */
type GroupContrast = {
  first: GroupEffects
  second: GroupEffects
  differences: { measure: Measure; verdict: EffectVerdict }[]
}

export type LandmarkComparison = {
  overall: GroupEffects
  /** What each measure did close to the rounds. */
  courses: { measure: Measure; earlyChange: LeadIn | null; plainCounts: PlainCounts | null }[]
  contrasts: GroupContrast[]
  leftOut: LeftOutRounds
  /** Sessions with a round of their own, usable or not. */
  compactedCount: number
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

  const describeGroup = (group: RoundGroup): GroupEffects => {
    const rounds = matching.rounds.filter(({ round }) => GROUP_RULES[group](round))
    return {
      group,
      roundCount: rounds.length,
      sessionIndexes: [...new Set(rounds.map(({ window }) => window.sessionIndex))].sort((a, b) => a - b),
      measures: measures.map(({ rule, estimate }) => {
        const { eventsBefore, eventsAfter, rates } = estimate(group)
        const verdict = judgeEffect(estimate(group), rule)
        return { measure: rule.measure, eventsBefore, eventsAfter, rates, verdict }
      }),
    }
  }

  return {
    overall: describeGroup('all'),
    courses: measures.map(({ rule, estimate }) => ({
      measure: rule.measure,
      earlyChange: findEarlyChange(matching, rule, estimate('all').rates, judgeEffect(estimate('all'), rule)),
      plainCounts: countAroundRounds(traces, rule),
    })),
    contrasts: CONTRASTS.map(([first, second]) => ({
      first: describeGroup(first),
      second: describeGroup(second),
      differences: measures.map(({ rule, estimate }) => ({
        measure: rule.measure,
        verdict: judgeContrast(estimate(first), estimate(second), rule),
      })),
    })),
    leftOut: matching.leftOut,
    compactedCount: traces.filter(({ rounds }) => rounds.some(({ isInherited }) => !isInherited)).length,
  }
}
