/** Reads of text that the context still held, unchanged. */

import type { LaneItem } from '../sessions/index.ts'
import type { Attribution, FileRead, Lines } from '../window/index.ts'
import type { SegmentItems, SizedRead } from './segments.ts'

/** A shorter result is a notice such as "file unchanged", or a glance. */
const MIN_CHARS = 250
/** This bounds the work for a file that is read in thousands of pieces. */
const REMEMBERED_READ_COUNT = 50
/** Smaller shrinks are dropped reasoning. A larger one clears old results, and which ones is not known. */
const CLEARING_SURVIVAL = 0.9
/** Line numbers make the same text this much longer at most. */
const NUMBERING_FACTOR = 1.5

/** `changeCount` is how many calls that may change any file unseen came before it. */
type Earlier = { read: FileRead; changeCount: number }

const covers = (outer: Lines | null, inner: Lines | null): boolean =>
  outer !== null && inner !== null && outer.first <= inner.first && inner.last <= outer.last

const charsOf = ({ result, resultShare }: FileRead): number => result.chars * resultShare

/** Shell output may be cut short, so a read without a recorded range vouches only for its very own lines. */
function holdsLinesOf(earlier: FileRead, read: FileRead): boolean {
  if (!covers(earlier.lines, read.lines) || charsOf(read) > charsOf(earlier) * NUMBERING_FACTOR) return false
  return earlier.result.detail?.range !== undefined || covers(read.lines, earlier.lines)
}

function repeats(now: FileRead, changeCount: number, earlier: Earlier): boolean {
  const before = earlier.read
  if (before.result === now.result) return false
  if (now.result.contentHash !== null && now.result.contentHash === before.result.contentHash) return true
  // The same lines through the same tool, with other text: the file changed.
  const isSameView = now.item.name === before.item.name && covers(now.lines, before.lines)
  if (isSameView && now.result.detail?.range) return false
  return earlier.changeCount === changeCount && holdsLinesOf(before, now)
}

/** A formatter, a checkout, a subagent or the user, between two turns, can change a file without naming it. */
function mayChangeFiles(item: LaneItem, plainReads: ReadonlySet<LaneItem>): boolean {
  if (item.kind === 'prompt') return true
  const isOpaque = item.tool === 'shell' || item.tool === 'task' || item.tool === 'other'
  return item.kind === 'call' && isOpaque && !plainReads.has(item)
}

export function findRereads(
  { items, uses, reads, firstRequestIndex }: SegmentItems,
  { survival }: Attribution,
): SizedRead[] {
  const plainReads = new Set(
    uses.flatMap((use) => (use.kind === 'read' && use.resultShare > 0 ? use.item : [])),
  )
  const earlierByPath = new Map<string, Earlier[]>()
  const repeatedPaths = new Map<LaneItem, Set<string>>()
  let changeCount = 0
  let useIndex = 0
  let requestIndex = firstRequestIndex + 1
  for (const item of items) {
    for (; requestIndex < item.requestsBefore; requestIndex++) {
      if ((survival[requestIndex] ?? 1) < CLEARING_SURVIVAL) earlierByPath.clear()
    }
    if (item.kind === 'microcompaction') earlierByPath.clear()
    if (mayChangeFiles(item, plainReads)) changeCount += 1
    for (let use = uses[useIndex]; use?.item === item; use = uses[++useIndex]) {
      const earlier = earlierByPath.get(use.path) ?? []
      if (use.kind === 'edit') earlierByPath.delete(use.path)
      if (use.kind === 'edit' || charsOf(use) < MIN_CHARS) continue
      const read = use
      if (earlier.some((each) => repeats(read, changeCount, each))) {
        repeatedPaths.set(item, (repeatedPaths.get(item) ?? new Set<string>()).add(use.path))
      }
      earlierByPath.set(use.path, [...earlier.slice(1 - REMEMBERED_READ_COUNT), { read, changeCount }])
    }
  }
  return reads.filter(({ item, path }) => repeatedPaths.get(item)?.has(path))
}
