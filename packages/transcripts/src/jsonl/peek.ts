/** A quick look at a transcript's latest lines, for the hook, which inside a turn has no time to load a reader. */
import { closeSync, fstatSync, openSync, readSync } from 'node:fs'
import { asObject, type JsonObject, parseJson } from '../json.ts'
import { isWithinLimits } from './line-limits.ts'

const LINE_FEED = 0x0a

/** Null where the file has shrunk, or has grown by more than `maxBytes`. */
export function readBytesPast(path: string, offset: number, maxBytes: number): Buffer | null {
  const descriptor = openSync(path, 'r')
  try {
    const length = fstatSync(descriptor).size - offset
    if (length < 0 || length > maxBytes) return null
    const buffer = Buffer.allocUnsafe(length)
    return buffer.subarray(0, readSync(descriptor, buffer, 0, length, offset))
  } finally {
    closeSync(descriptor)
  }
}

/** The last count above 0 among the lines that hold `mark`, or else 0. No other line is parsed. */
export function findLastCount(lines: Buffer, mark: string, countIn: (record: JsonObject) => number): number {
  let bytes = lines
  for (let at = bytes.lastIndexOf(mark); at !== -1; at = bytes.lastIndexOf(mark)) {
    const [start, feed] = [bytes.lastIndexOf(LINE_FEED, at) + 1, bytes.indexOf(LINE_FEED, at)]
    const line = bytes.subarray(start, feed === -1 ? undefined : feed)
    const count = countIn(asObject(isWithinLimits(line) ? parseJson(line.toString()) : null))
    if (count > 0) return count
    bytes = bytes.subarray(0, start)
  }
  return 0
}
