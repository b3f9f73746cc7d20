/** What the hook needs inside a turn, found without loading the reader. */
import { closeSync, openSync, readSync, statSync } from 'node:fs'
import { asObject, asObjects, parseJson } from '../json.ts'
import { isWithinLimits } from '../jsonl/line-limits.ts'

/** Inside a JSON string these quotes would be escaped, so neither matches what a message only quotes. */
const INPUT_TOKENS = /"tokens":\{"input":(\d+)/g
const REPLY = '"type":"gemini"'

const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0

function readBetween(path: string, start: number, end: number): Buffer {
  const buffer = Buffer.allocUnsafe(end - start)
  if (buffer.length === 0) return buffer
  const descriptor = openSync(path, 'r')
  try {
    return buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, start))
  } finally {
    closeSync(descriptor)
  }
}

/**
 * The context of the latest request past `offset`, or 0 if there is none. Null where a round may have passed, or the
 * file has shrunk or has grown by more than `maxBytes`.
 */
export function peekAtContextTokens(path: string, offset: number, maxBytes: number): number | null {
  const size = sizeOf(path)
  if (size < offset || size - offset > maxBytes) return null
  const text = readBetween(path, offset, size).toString('latin1')
  return text.includes('<state_snapshot>') ? null : Number([...text.matchAll(INPUT_TOKENS)].at(-1)?.[1] ?? 0)
}

/** The names of the tools that the latest reply calls, if it is within the last `maxBytes`. */
export function peekAtLatestCalls(path: string, maxBytes: number): unknown[] {
  const size = sizeOf(path)
  const tail = readBetween(path, Math.max(0, size - maxBytes), size)
  const at = tail.lastIndexOf(REPLY)
  if (at === -1) return []
  const line = tail.subarray(tail.lastIndexOf('\n', at) + 1, tail.indexOf('\n', at))
  const { toolCalls } = asObject(isWithinLimits(line) ? parseJson(line.toString()) : null)
  return asObjects(toolCalls).map(({ name }) => name)
}
