/** Lanes in shorthand: a number is a request with that context. */
import type { Lane, LaneItem, LaneRequest, Round } from '../../src/sessions/session.ts'
import { NO_USAGE } from '../../src/sessions/usage.ts'

export type Step =
  number | 'round' | { contextTokens: number; outputTokens: number; outputChars?: number } | Partial<LaneItem>

export function laneOf(steps: Step[]): Lane {
  const lane: Lane = { lane: 'main', label: null, requests: [], rounds: [], entries: [] }
  for (const [index, step] of steps.entries()) {
    const requestsBefore = lane.requests.length
    if (step === 'round') {
      const round = { type: 'round', requestsBefore, summaryChars: 5000 } as Round
      lane.rounds.push(round)
      lane.entries.push(round)
    } else if (typeof step === 'number' || 'contextTokens' in step) {
      const {
        contextTokens,
        outputTokens,
        outputChars = 0,
      } = typeof step === 'number' ? { contextTokens: step, outputTokens: 0 } : step
      lane.requests.push({ contextTokens, outputChars, usage: { ...NO_USAGE, outputTokens } } as LaneRequest)
      const round = lane.rounds.at(-1)
      if (round) round.after ??= lane.requests.at(-1) ?? null
    } else {
      const blank = {
        text: null,
        name: null,
        tool: null,
        callKey: null,
        status: null,
        path: null,
        detail: null,
      }
      lane.entries.push({
        type: 'item',
        kind: 'result',
        chars: 0,
        recordKey: index,
        requestsBefore,
        ...blank,
        ...step,
      } as LaneItem)
    }
  }
  return lane
}
