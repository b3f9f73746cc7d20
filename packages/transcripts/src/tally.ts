/** Counting what was not read. */
import type { FileTally, SkipReason } from './reader.ts'

const MAX_UNKNOWN_TYPES = 50
const MAX_TYPE_CHARS = 80

export const NO_TYPE = '(no type)'

export function emptyTally(): FileTally {
  return { recordCount: 0, skips: [], unknownTypes: [] }
}

export function countSkip(tally: FileTally, reason: SkipReason, bytes: number, lineNumber: number): void {
  const skip = tally.skips.find((candidate) => candidate.reason === reason)
  if (skip) {
    skip.lineCount += 1
    skip.bytes += bytes
  } else tally.skips.push({ reason, lineCount: 1, bytes, firstLine: lineNumber })
}

export function countUnknown({ unknownTypes }: FileTally, fullType: string): void {
  const shortType = fullType.slice(0, MAX_TYPE_CHARS)
  const hasRoom = unknownTypes.length < MAX_UNKNOWN_TYPES || unknownTypes.some(([type]) => type === shortType)
  const type = hasRoom ? shortType : '(others)'
  const entry = unknownTypes.find(([candidate]) => candidate === type)
  if (entry) entry[1] += 1
  else unknownTypes.push([type, 1])
}

/** For a source whose records are read more than once, where adding up would count them again: a lower bound. */
export function raiseTally(tally: FileTally, latest: FileTally): void {
  for (const [type, count] of latest.unknownTypes) {
    const known = tally.unknownTypes.find(([candidate]) => candidate === type)
    if (known) known[1] = Math.max(known[1], count)
    else if (tally.unknownTypes.length <= MAX_UNKNOWN_TYPES) tally.unknownTypes.push([type, count])
  }
  const lineCountOf = ({ skips }: FileTally): number =>
    skips.reduce((sum, { lineCount }) => sum + lineCount, 0)
  if (lineCountOf(latest) > lineCountOf(tally)) tally.skips = latest.skips
}

/** One or two unknown records may be how a newer client begins its files, if they have a type. */
export function isAllUnknown({ recordCount, unknownTypes }: FileTally): boolean {
  const unknownCount = unknownTypes.reduce((sum, [, count]) => sum + count, 0)
  const isEnough = recordCount > 2 || unknownTypes.some(([type]) => type === NO_TYPE)
  return isEnough && unknownCount >= recordCount
}
