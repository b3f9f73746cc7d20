import type { Mark } from '@tidemark/contract/pages/session'
import type { XScale } from './scales.ts'
import { isInRange } from './zoom.ts'

export type MarkGroup = { first: Mark; count: number; px: number }

export const MARK_WIDTH_PX = 9

/** A mark belongs to the request that led to it, which is the last one before it. */
export function requestIndexOf(mark: Mark): number {
  return Math.max(0, mark.requestsBefore - 1)
}

/** The marks in view, with those that would overlap drawn as the first of them. */
export function gatherMarks(marks: readonly Mark[], x: XScale): MarkGroup[] {
  const groups: MarkGroup[] = []
  for (const mark of marks) {
    const position = requestIndexOf(mark) + 0.5
    if (!isInRange(x.range, position)) continue
    const px = x.toPx(position)
    const last = groups.at(-1)
    if (last && px - last.px < MARK_WIDTH_PX) last.count += 1
    else groups.push({ first: mark, count: 1, px })
  }
  return groups
}
