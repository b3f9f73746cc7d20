import type { CallTrace } from '../calls/trace.ts'
import { type MeasureRule, WINDOW_CALLS } from './windows.ts'

export type PlainCounts = { before: number; after: number }

/**
 * The events in equally many calls on either side of each round, up to 20. It needs no controls, so a single round has
 * a figure, and it supports no verdict. Null if no round has a call on both sides.
 */
export function countAroundRounds(traces: readonly CallTrace[], { flag }: MeasureRule): PlainCounts | null {
  let counts: PlainCounts | null = null
  for (const { rounds, flags } of traces.filter((trace) => trace.rounds.length > 0)) {
    const countIn = (from: number, to: number): number =>
      flags.subarray(from, to).filter((call) => call & flag).length
    for (const [index, { callIndex }] of rounds.entries()) {
      const callsBefore = callIndex - (rounds[index - 1]?.callIndex ?? 0)
      const callsAfter = (rounds[index + 1]?.callIndex ?? flags.length) - callIndex
      const callCount = Math.min(WINDOW_CALLS, callsBefore, callsAfter)
      if (callCount === 0) continue
      counts ??= { before: 0, after: 0 }
      counts.before += countIn(callIndex - callCount, callIndex)
      counts.after += countIn(callIndex, callIndex + callCount)
    }
  }
  return counts
}
