import type { Measure } from '@tidemark/contract/v1/enums'
import { CALL_FLAG } from '../calls/trace.ts'

/** A round needs this many calls without another round before it, and so does a control. */
export const LEAD_CALLS = 30
export const WINDOW_CALLS = 20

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
export type CallWindow = { sessionIndex: number; start: number; callCount: number }

/** Counts one measure's events in windows, by prefix sums over all sessions' calls laid end to end. */
export class EventCounter {
  readonly #eventsBefore: Uint32Array
  readonly #lagCalls: number
  readonly #beforeCalls: number

  /** `beforeCalls` is the length of the before-window. */
  constructor(flags: Uint8Array, { flag, lagCalls }: MeasureRule, beforeCalls = WINDOW_CALLS) {
    this.#beforeCalls = beforeCalls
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
    return this.#between(start - this.#lagCalls - this.#beforeCalls, start - this.#lagCalls)
  }

  /** The events that the after-window would hold at the rate of the before-window. */
  carriedOver(start: number, callCount: number): number {
    return (callCount * this.before(start)) / this.#beforeCalls
  }

  #between(from: number, to: number): number {
    return (this.#eventsBefore[to] ?? 0) - (this.#eventsBefore[from] ?? 0)
  }
}
