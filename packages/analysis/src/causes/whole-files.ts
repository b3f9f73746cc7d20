/** Large files read whole, of which the work that followed needed little. */

import { estimateTokens } from '../sessions/index.ts'
import type { FileUse } from '../window/index.ts'
import type { Case } from './case.ts'
import type { SegmentItems, SizedRead } from './segments.ts'

const LARGE_FILE_TOKENS = 5000
/** An edit is taken to need about 50 lines around it. */
const SURROUNDING_TOKENS = 600
const MAX_NEEDED_SHARE = 0.25

const isWhole = ({ lines }: SizedRead): boolean => lines?.first === 1 && lines.last === Infinity

/** An edit needs its own text and its surroundings, and a later read shows that those lines were wanted. */
function neededTokens(use: FileUse): number {
  if (use.kind === 'read') return estimateTokens(use.result.chars * use.resultShare)
  return estimateTokens(use.item.chars) + SURROUNDING_TOKENS
}

/** Each case is the part that was not needed. A file with no later use gives no sign of which part that is. */
export function findWholeFiles({ uses }: SegmentItems, reads: SizedRead[]): (Case & { read: SizedRead })[] {
  const largeReads = new Map<string, SizedRead>()
  for (const read of reads) {
    if (read.tokens >= LARGE_FILE_TOKENS && isWhole(read) && !largeReads.has(read.path))
      largeReads.set(read.path, read)
  }
  const needs = new Map<SizedRead, number>()
  for (const use of uses) {
    const read = largeReads.get(use.path)
    if (!read || use.item.kind === 'file-change') continue
    const neededSoFar = needs.get(read)
    if (neededSoFar !== undefined) needs.set(read, neededSoFar + neededTokens(use))
    else if (use.item === read.item) needs.set(read, 0)
  }
  return [...needs].flatMap(([read, needed]) => {
    if (needed === 0 || needed > read.tokens * MAX_NEEDED_SHARE) return []
    return {
      read,
      item: read.item,
      path: read.path,
      requestIndex: read.requestIndex,
      tokens: read.tokens - needed,
    }
  })
}
