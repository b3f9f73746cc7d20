import type { Matching } from './matching.ts'
import { addAt } from './sums.ts'
import { BIN_CALLS, BIN_OFFSETS, callsInBin, type EventCounter, WINDOW_CALLS } from './windows.ts'

const BIN_COUNT = BIN_OFFSETS.length

/** Calls `fromCall` up to but not including `toCall`, where call 0 is the first after the round. */
export type CourseBin = { fromCall: number; toCall: number; roundsPer100: number; controlsPer100: number }

/**
 * Does the work that all measures share, and returns what charts one: its rate around the rounds and around
 * their controls. Bins that no round reaches are left out.
 */
export function prepareCourse(matching: Matching): (counter: EventCounter) => CourseBin[] {
  const { rounds, controls } = matching
  const controlCalls = sumByRound(matching, poolCalls(matching))
  return (counter) => {
    const poolEvents = new Float64Array(controls.poolSizes.length * BIN_COUNT)
    const { count, pools, starts, callCounts } = controls
    for (let control = 0; control < count; control++) {
      counter.addBins(
        poolEvents,
        (pools[control] ?? 0) * BIN_COUNT,
        starts[control] ?? 0,
        callCounts[control] ?? 0,
      )
    }
    const controlEvents = sumByRound(matching, poolEvents)
    const ownEvents = new Float64Array(rounds.length * BIN_COUNT)
    for (const [index, { window }] of rounds.entries()) {
      counter.addBins(ownEvents, index * BIN_COUNT, window.start, window.callCount)
    }

    return BIN_OFFSETS.flatMap((offset, bin) => {
      const total = { calls: 0, events: 0, expectedEvents: 0 }
      for (const [index, { window }] of rounds.entries()) {
        const cell = index * BIN_COUNT + bin
        const callsOfControls = controlCalls[cell]
        if (!callsOfControls) continue
        const ownCalls = callsInBin(window.callCount, offset)
        total.calls += ownCalls
        total.events += ownEvents[cell] ?? 0
        total.expectedEvents += (ownCalls * (controlEvents[cell] ?? 0)) / callsOfControls
      }
      if (total.calls === 0) return []
      return {
        fromCall: offset,
        toCall: offset + BIN_CALLS,
        roundsPer100: (100 * total.events) / total.calls,
        controlsPer100: (100 * total.expectedEvents) / total.calls,
      }
    })
  }
}

/** One row of bins per pool. */
function poolCalls({ controls: { count, pools, poolSizes, callCounts } }: Matching): Float64Array {
  const cells = new Float64Array(poolSizes.length * BIN_COUNT)
  const addWindows = (pool: number, callCount: number, windowCount: number): void =>
    BIN_OFFSETS.forEach((offset, bin) =>
      addAt(cells, pool * BIN_COUNT + bin, windowCount * callsInBin(callCount, offset)),
    )
  // Most windows are whole, and those are added together.
  const wholeCounts = new Float64Array(poolSizes.length)
  for (let control = 0; control < count; control++) {
    const [pool = 0, callCount = 0] = [pools[control], callCounts[control]]
    if (callCount === WINDOW_CALLS) addAt(wholeCounts, pool, 1)
    else addWindows(pool, callCount, 1)
  }
  wholeCounts.forEach((wholeCount, pool) => addWindows(pool, WINDOW_CALLS, wholeCount))
  return cells
}

/** From one row of bins per pool to one per round. */
function sumByRound({ rounds }: Matching, byPool: Float64Array): Float64Array {
  const cells = new Float64Array(rounds.length * BIN_COUNT)
  for (const [index, { pools }] of rounds.entries()) {
    for (const pool of pools) {
      for (let bin = 0; bin < BIN_COUNT; bin++)
        addAt(cells, index * BIN_COUNT + bin, byPool[pool * BIN_COUNT + bin] ?? 0)
    }
  }
  return cells
}
