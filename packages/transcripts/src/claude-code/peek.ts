/** The context size, which is all that the hook needs inside a turn, found without loading the reader. */
import { closeSync, fstatSync, openSync, readSync } from 'node:fs'
import { asObject, parseJson } from '../json.ts'
import { isWithinLimits } from '../jsonl/line-limits.ts'
import { contextTokensIn } from './usage.ts'

const LINE_FEED = 0x0a

/**
 * The context of the main lane's latest request past `offset`, or 0 if there is none. Null where the file has shrunk, or
 * has grown by more than `maxBytes`.
 */
export function peekAtContextTokens(path: string, offset: number, maxBytes: number): number | null {
  const descriptor = openSync(path, 'r')
  try {
    const length = fstatSync(descriptor).size - offset
    if (length < 0 || length > maxBytes) return null
    const buffer = Buffer.allocUnsafe(length)
    let bytes = buffer.subarray(0, readSync(descriptor, buffer, 0, length, offset))
    for (let at = bytes.lastIndexOf('"usage"'); at !== -1; at = bytes.lastIndexOf('"usage"')) {
      const [start, feed] = [bytes.lastIndexOf(LINE_FEED, at) + 1, bytes.indexOf(LINE_FEED, at)]
      const line = bytes.subarray(start, feed === -1 ? undefined : feed)
      const record = asObject(isWithinLimits(line) ? parseJson(line.toString()) : null)
      const tokens =
        record.isSidechain === true ? 0 : contextTokensIn(asObject(asObject(record.message).usage))
      if (tokens > 0) return tokens
      bytes = bytes.subarray(0, start)
    }
    return 0
  } finally {
    closeSync(descriptor)
  }
}
