import type { LeftOutRounds } from '@tidemark/contract/pages/fair'
import { countAtMost } from '../../lists.ts'
import type { CallTrace, TracedRound } from '../calls/trace.ts'
import { type CallWindow, LEAD_CALLS, WINDOW_CALLS } from './windows.ts'

const MIN_CONTROLS = 3
const MIN_CONTEXT_SHARE = 0.6

/**
 * Controls that serve exactly the same rounds form a pool, and summing each pool once keeps the work near
 * linear. There are many controls, so they are kept as columns, in the order of their sessions.
 */
type Controls = {
  count: number
  sessionIndexes: Uint32Array
  starts: Uint32Array
  callCounts: Uint8Array
  pools: Uint32Array
  poolSizes: number[]
}

export type MatchedRound = { round: TracedRound; window: CallWindow; pools: number[] }

export type Matching = {
  /** Every session's call flags, end to end. A window's `start` points into this. */
  flags: Uint8Array
  sessionCount: number
  rounds: MatchedRound[]
  controls: Controls
  leftOut: LeftOutRounds
}

/** The rounds at one call index. */
type Landmark = {
  /** By rising context. */
  rounds: MatchedRound[]
  /** For each round, the least context that a control needs. */
  leastTokens: number[]
  /**
   * Pool numbers, by how many rounds a control has had, then by how many of `rounds` its context is large enough for.
   */
  pools: number[][]
}

/** The calls between two rounds. `origin` is where the session starts in the joined flags. */
type CallSegment = { sessionIndex: number; origin: number; from: number; to: number; roundsBefore: number }

/** Finds each round's controls. Nothing that happens after the landmark's own call selects one. */
export function matchControls(traces: readonly CallTrace[]): Matching {
  const flags = new Uint8Array(traces.reduce((sum, trace) => sum + trace.flags.length, 0))
  const leftOut = { tooEarlyCount: 0, noCallsAfterCount: 0, fewControlsCount: 0 }
  const landmarks = new Map<number, Landmark>()
  let origin = 0
  const placed = traces.flatMap((trace, sessionIndex) => {
    if (trace.rounds.length === 0 && trace.flags.length <= LEAD_CALLS) return []
    const segments = splitAtRounds(trace, sessionIndex, origin)
    flags.set(trace.flags, origin)
    origin += trace.flags.length
    addRounds(landmarks, trace, segments, leftOut)
    return { trace, segments }
  })

  for (const landmark of landmarks.values()) {
    landmark.rounds.sort((a, b) => a.round.contextBeforeTokens - b.round.contextBeforeTokens)
    landmark.leastTokens = landmark.rounds.map(({ round }) => MIN_CONTEXT_SHARE * round.contextBeforeTokens)
  }
  // Each call is a control at one landmark at most.
  const controls: Controls = {
    count: 0,
    sessionIndexes: new Uint32Array(flags.length),
    starts: new Uint32Array(flags.length),
    callCounts: new Uint8Array(flags.length),
    pools: new Uint32Array(flags.length),
    poolSizes: [],
  }
  for (const { trace, segments } of placed) {
    if (trace.isContinuation) continue
    for (const segment of segments) addControls(controls, landmarks, trace, segment)
  }

  const candidates = [...landmarks.values()].flatMap((landmark) => landmark.rounds)
  const rounds = candidates.filter(
    ({ pools }) => pools.reduce((sum, pool) => sum + (controls.poolSizes[pool] ?? 0), 0) >= MIN_CONTROLS,
  )
  leftOut.fewControlsCount = candidates.length - rounds.length
  return { flags, sessionCount: traces.length, rounds, controls, leftOut }
}

function splitAtRounds({ rounds, flags }: CallTrace, sessionIndex: number, origin: number): CallSegment[] {
  return [null, ...rounds].map((opening, index) => ({
    sessionIndex,
    origin,
    from: opening?.callIndex ?? 0,
    to: rounds[index]?.callIndex ?? flags.length,
    roundsBefore: opening?.roundNumber ?? 0,
  }))
}

function windowAt({ sessionIndex, origin, to }: CallSegment, callIndex: number): CallWindow {
  return { sessionIndex, start: origin + callIndex, callCount: Math.min(WINDOW_CALLS, to - callIndex) }
}

function addRounds(
  landmarks: Map<number, Landmark>,
  trace: CallTrace,
  segments: readonly CallSegment[],
  leftOut: LeftOutRounds,
): void {
  for (const [index, round] of trace.rounds.entries()) {
    const [before, after] = segments.slice(index, index + 2)
    if (round.isInherited || !before || !after) continue
    if (before.to - before.from < LEAD_CALLS) leftOut.tooEarlyCount++
    else if (after.to === after.from) leftOut.noCallsAfterCount++
    else {
      const landmark = landmarks.get(round.callIndex) ?? { rounds: [], leastTokens: [], pools: [] }
      landmarks.set(round.callIndex, landmark)
      landmark.rounds.push({ round, window: windowAt(after, round.callIndex), pools: [] })
    }
  }
}

/** A session never serves its own round, which would have to lie strictly inside one of its segments. */
function addControls(
  controls: Controls,
  landmarks: Map<number, Landmark>,
  trace: CallTrace,
  segment: CallSegment,
): void {
  for (let callIndex = segment.from + LEAD_CALLS; callIndex < segment.to; callIndex++) {
    const landmark = landmarks.get(callIndex)
    if (!landmark) continue
    const reach = countAtMost(landmark.leastTokens, trace.contextTokens[callIndex - 1] ?? 0)
    if (reach === 0) continue
    const pool = findPool(controls, landmark, segment.roundsBefore, reach)
    const { sessionIndex, start, callCount } = windowAt(segment, callIndex)
    const control = controls.count++
    controls.sessionIndexes[control] = sessionIndex
    controls.starts[control] = start
    controls.callCounts[control] = callCount
    controls.pools[control] = pool
    controls.poolSizes[pool] = (controls.poolSizes[pool] ?? 0) + 1
  }
}

function findPool({ poolSizes }: Controls, landmark: Landmark, roundsBefore: number, reach: number): number {
  const byReach = (landmark.pools[roundsBefore] ??= [])
  const known = byReach[reach]
  if (known !== undefined) return known
  const pool = poolSizes.push(0) - 1
  byReach[reach] = pool
  for (const { round, pools } of landmark.rounds.slice(0, reach)) {
    if (roundsBefore < round.roundNumber) pools.push(pool)
  }
  return pool
}
