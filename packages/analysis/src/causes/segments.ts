/** A lane cut into what each cause looks at: one segment's items, reads and edits, with their sizes. */

import type { Lane, LaneItem } from '../sessions/index.ts'
import type { Attribution, FileRead, FileUse } from '../window/index.ts'

/** A read whose text can be told from the rest of the context. */
export type SizedRead = FileRead & { tokens: number; requestIndex: number }

export type SegmentItems = {
  items: LaneItem[]
  uses: FileUse[]
  /** The reads, except those that the client put back after a round and those that the round's bill charges. */
  reads: SizedRead[]
  firstRequestIndex: number
  /** One past its last request. */
  endRequestIndex: number
}

export function splitSegments(
  lane: Lane,
  { holdingOf }: Attribution,
  fileUses: FileUse[],
  billed: ReadonlySet<LaneItem>,
): SegmentItems[] {
  const open = (firstRequestIndex: number): SegmentItems => ({
    items: [],
    uses: [],
    reads: [],
    firstRequestIndex,
    endRequestIndex: lane.requests.length,
  })
  let current = open(0)
  const segments = [current]
  const segmentOf = new Map<LaneItem, SegmentItems>()
  for (const entry of lane.entries) {
    if (entry.type === 'round') {
      current.endRequestIndex = entry.requestsBefore
      current = open(entry.requestsBefore)
      segments.push(current)
    } else {
      current.items.push(entry)
      segmentOf.set(entry, current)
    }
  }
  for (const use of fileUses) {
    const segment = segmentOf.get(use.item)
    segment?.uses.push(use)
    if (!segment || use.kind !== 'read' || use.resultShare === 0 || billed.has(use.result)) continue
    const holding = holdingOf.get(use.result)
    if (!holding || (segment !== segments[0] && holding.requestIndex === segment.firstRequestIndex)) continue
    segment.reads.push({
      ...use,
      tokens: holding.tokens * use.resultShare,
      requestIndex: holding.requestIndex,
    })
  }
  return segments
}
