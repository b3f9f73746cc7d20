import type { Lane, LaneItem } from '../sessions/index.ts'

export type ToolUse = { call: LaneItem; result: LaneItem | null }

/**
 * A lane's calls in order, each with its result, which may be recorded before it. Some providers reuse call ids: such
 * calls take the results in turn, and the last call takes the last result.
 */
export function pairCalls({ entries }: Lane): ToolUse[] {
  const uses: ToolUse[] = []
  const waiting = new Map<number | null, { uses: ToolUse[]; takenCount: number }>()
  for (const call of entries) {
    if (call.type !== 'item' || call.kind !== 'call') continue
    const use = { call, result: null }
    uses.push(use)
    if (!waiting.get(call.callKey)?.uses.push(use)) waiting.set(call.callKey, { uses: [use], takenCount: 0 })
  }
  for (const result of entries) {
    if (result.type !== 'item' || result.kind !== 'result' || result.callKey === null) continue
    const same = waiting.get(result.callKey)
    const use = same?.uses[Math.min(same.takenCount++, same.uses.length - 1)]
    if (use) use.result = result
  }
  return uses
}
