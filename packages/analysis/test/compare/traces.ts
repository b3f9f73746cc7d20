import { CALL_FLAG } from '../../src/compare/calls/trace.ts'

/** A trace whose events are given as lists of call indexes, such as `error: [3, 40]`. */
export function makeTrace({
  calls = 50,
  context = () => 150_000,
  tool = () => 0,
  rounds = [],
  sessionType = 'building',
  ...events
}) {
  const flags = Uint8Array.from({ length: calls }, (_, call) => tool(call))
  for (const [name, indexes] of Object.entries(events)) {
    for (const call of indexes) flags[call] |= CALL_FLAG[name]
  }
  return {
    sessionType,
    flags,
    contextTokens: Uint32Array.from({ length: calls }, (_, call) => context(call)),
    rounds: rounds.map((round, index) => ({
      roundNumber: index + 1,
      trigger: 'auto',
      contextBeforeTokens: 150_000,
      isAtPause: false,
      isInherited: false,
      ...(typeof round === 'number' ? { callIndex: round } : round),
    })),
  }
}

export const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index)

export const times = (count, make) => range(0, count).map(make)
