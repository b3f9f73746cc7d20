import { groupBy } from '../lists.ts'
import type { Lane, LaneItem } from '../sessions/index.ts'

export type ToolUse = { call: LaneItem; result: LaneItem | null }

/** A lane's calls in order, each with its result, which may be recorded before it. */
export function pairCalls(lane: Lane): ToolUse[] {
  const items = lane.entries.filter((entry) => entry.type === 'item')
  const results = groupBy(
    items.filter(({ kind, callKey }) => kind === 'result' && callKey !== null),
    ({ callKey }) => callKey,
  )

  // Some providers reuse call ids: such calls take the results in turn, and the last call takes the last result.
  const calls = items.filter((item) => item.kind === 'call')
  const lastCalls = new Map(calls.map((call) => [call.callKey, call]))
  const takenCounts = new Map<number | null, number>()
  return calls.map((call) => {
    const candidates = results.get(call.callKey) ?? []
    const takenCount = takenCounts.get(call.callKey) ?? 0
    takenCounts.set(call.callKey, takenCount + 1)
    const index =
      lastCalls.get(call.callKey) === call ? Math.max(takenCount, candidates.length - 1) : takenCount
    return { call, result: candidates[index] ?? null }
  })
}
