import type { MeasureEffect } from '@tidemark/contract/pages/fair'
import type { TracedRound } from '../calls/trace.ts'
import type { MatchedRound, Matching } from './matching.ts'
import type { EventCounter } from './windows.ts'

/** Events per 100 calls. Each round weighs as much as its after-window is long, and so do its controls. */
export type EventRates = NonNullable<MeasureEffect['ratesPer100']>

/** The change across some rounds, less the change in their controls. */
export type Estimate = {
  /** Sessions that have one of the rounds. */
  sessionCount: number
  /** The events in the rounds' own windows. */
  eventsBefore: number
  eventsAfter: number
  /** Null without rounds. */
  rates: EventRates | null
  effectPer100: number
  /** Each session's influence on the effect, through its own rounds and as a control. */
  scores: Float64Array
}

/** One measure, summed over some windows. */
type WindowSums = { callCount: number; after: number; carriedOver: number }

type TalliedRound = { matched: MatchedRound; own: WindowSums; controls: WindowSums }

/** Does the work that all groups of rounds share, and returns the estimator for a group. */
export function prepareEstimator(
  matching: Matching,
  counter: EventCounter,
): (isInGroup: (round: TracedRound) => boolean) => Estimate {
  const { rounds: allRounds, controlChanges } = tallyRounds(matching, counter)
  return (isInGroup) => {
    const rounds = allRounds.filter(({ matched }) => isInGroup(matched.round))
    const own = { callCount: 0, after: 0, carriedOver: 0 }
    const controls = { ...own }
    for (const round of rounds) {
      addTally(own, round.own, 1)
      addTally(controls, round.controls, round.own.callCount / round.controls.callCount)
    }
    const scale = rounds.length === 0 ? 0 : 100 / own.callCount
    const effectPer100 = (change(own) - change(controls)) * scale
    const rates = {
      roundsBefore: own.carriedOver * scale,
      roundsAfter: own.after * scale,
      controlsBefore: controls.carriedOver * scale,
      controlsAfter: controls.after * scale,
    }
    return {
      sessionCount: new Set(rounds.map(({ matched }) => matched.window.sessionIndex)).size,
      eventsBefore: rounds.reduce((sum, { matched }) => sum + counter.before(matched.window.start), 0),
      eventsAfter: own.after,
      rates: rounds.length === 0 ? null : rates,
      effectPer100,
      scores: scoreSessions(matching, controlChanges, rounds, effectPer100 / 100, scale),
    }
  }
}

function tallyRounds(
  { rounds, controls }: Matching,
  counter: EventCounter,
): { rounds: TalliedRound[]; controlChanges: Float64Array } {
  const controlChanges = new Float64Array(controls.count)
  const poolCalls = new Float64Array(controls.poolSizes.length)
  const poolAfter = poolCalls.slice()
  const poolCarriedOver = poolCalls.slice()
  for (let control = 0; control < controlChanges.length; control++) {
    const pool = controls.pools[control] ?? 0
    const own = tallyWindow(counter, controls.starts[control] ?? 0, controls.callCounts[control] ?? 0)
    controlChanges[control] = change(own)
    addAt(poolCalls, pool, own.callCount)
    addAt(poolAfter, pool, own.after)
    addAt(poolCarriedOver, pool, own.carriedOver)
  }
  return {
    controlChanges,
    rounds: rounds.map((matched) => ({
      matched,
      own: tallyWindow(counter, matched.window.start, matched.window.callCount),
      controls: {
        callCount: sumAt(poolCalls, matched.pools),
        after: sumAt(poolAfter, matched.pools),
        carriedOver: sumAt(poolCarriedOver, matched.pools),
      },
    })),
  }
}

/** One score per session, so that the interval allows for a session serving many rounds. */
function scoreSessions(
  { sessionCount, controls: { sessionIndexes, callCounts, pools, poolSizes } }: Matching,
  controlChanges: Float64Array,
  rounds: readonly TalliedRound[],
  effectPerCall: number,
  scale: number,
): Float64Array {
  const scores = new Float64Array(sessionCount)
  if (rounds.length === 0) return scores
  const poolWeights = new Float64Array(poolSizes.length)
  const poolDrifts = poolWeights.slice()
  for (const { matched, own, controls } of rounds) {
    const drift = change(controls) / controls.callCount
    const weight = (scale * own.callCount) / controls.callCount
    addAt(
      scores,
      matched.window.sessionIndex,
      scale * (change(own) - own.callCount * (drift + effectPerCall)),
    )
    for (const pool of matched.pools) {
      addAt(poolWeights, pool, weight)
      addAt(poolDrifts, pool, weight * drift)
    }
  }
  for (let control = 0; control < controlChanges.length; control++) {
    const pool = pools[control] ?? 0
    const expected = (poolDrifts[pool] ?? 0) * (callCounts[control] ?? 0)
    const observed = (poolWeights[pool] ?? 0) * (controlChanges[control] ?? 0)
    addAt(scores, sessionIndexes[control] ?? 0, expected - observed)
  }
  return scores
}

function tallyWindow(counter: EventCounter, start: number, callCount: number): WindowSums {
  return {
    callCount,
    after: counter.after(start, callCount),
    carriedOver: counter.carriedOver(start, callCount),
  }
}

function addTally(total: WindowSums, part: WindowSums, weight: number): void {
  total.callCount += weight * part.callCount
  total.after += weight * part.after
  total.carriedOver += weight * part.carriedOver
}

function change({ after, carriedOver }: WindowSums): number {
  return after - carriedOver
}

function addAt(values: Float64Array, index: number, amount: number): void {
  values[index] = (values[index] ?? 0) + amount
}

function sumAt(values: Float64Array, indexes: readonly number[]): number {
  let sum = 0
  for (const index of indexes) sum += values[index] ?? 0
  return sum
}
