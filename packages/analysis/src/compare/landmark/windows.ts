import type { Measure } from '@tidemark/contract/v1/enums'
import { CALL_FLAG } from '../calls/trace.ts'
import { addAt } from './sums.ts'

/** A round needs this many calls without another round before it, and so does a control. */
export const LEAD_CALLS = 30
export const WINDOW_CALLS = 20
export const BIN_CALLS = 5
const BIN_COUNT = (LEAD_CALLS + WINDOW_CALLS) / BIN_CALLS

export type MeasureRule = {
  measure: Measure
  flag: number
  /** The before-window ends this many calls before the landmark. */
  lagCalls: number
  isMoreWorse: boolean
}

export const MEASURE_RULES: readonly MeasureRule[] = [
  { measure: 'errors', flag: CALL_FLAG.error, lagCalls: 0, isMoreWorse: true },
  { measure: 'rereads', flag: CALL_FLAG.reread, lagCalls: 0, isMoreWorse: true },
  // People compact just after committing, which would inflate a window that ran up to the round.
  { measure: 'commits', flag: CALL_FLAG.commit, lagCalls: 10, isMoreWorse: false },
]

/** The calls around one landmark of one session. `callCount` is the length of the after-window. */
export type Window = { sessionIndex: number; start: number; callCount: number }

/** Where each bin of the course starts, in calls from the landmark. */
export const BIN_OFFSETS = Array.from({ length: BIN_COUNT }, (_, bin) => bin * BIN_CALLS - LEAD_CALLS)

/** Counts one measure's events in windows, by prefix sums over all sessions' calls laid end to end. */
export class EventCounter {
  readonly #eventsBefore: Uint32Array
  readonly #lagCalls: number

  constructor(flags: Uint8Array, { flag, lagCalls }: MeasureRule) {
    this.#lagCalls = lagCalls
    this.#eventsBefore = new Uint32Array(flags.length + 1)
    let count = 0
    for (let call = 0; call < flags.length; call++) {
      if ((flags[call] ?? 0) & flag) count++
      this.#eventsBefore[call + 1] = count
    }
  }

  after(start: number, callCount: number): number {
    return this.#between(start, start + callCount)
  }

  before(start: number): number {
    return this.#between(start - this.#lagCalls - WINDOW_CALLS, start - this.#lagCalls)
  }

  /** The events that the after-window would hold at the rate of the before-window. */
  carriedOver(start: number, callCount: number): number {
    return (callCount * this.before(start)) / WINDOW_CALLS
  }

  /** Adds the events of each bin to a row of `cells`, weighted as `callsInBin` is. */
  addBins(cells: Float64Array, firstCell: number, start: number, callCount: number): void {
    const end = start + callCount
    const weightBefore = callCount / WINDOW_CALLS
    for (let cell = firstCell, from = start - LEAD_CALLS; from < end; cell++, from += BIN_CALLS) {
      const count = this.#between(from, Math.min(from + BIN_CALLS, end))
      addAt(cells, cell, from < start ? count * weightBefore : count)
    }
  }

  #between(from: number, to: number): number {
    return (this.#eventsBefore[to] ?? 0) - (this.#eventsBefore[from] ?? 0)
  }
}

/** Bins before the landmark weigh as much as the after-window is long, as they do in the effect. */
export function callsInBin(callCount: number, offset: number): number {
  if (offset < 0) return (BIN_CALLS * callCount) / WINDOW_CALLS
  return Math.max(0, Math.min(BIN_CALLS, callCount - offset))
}
