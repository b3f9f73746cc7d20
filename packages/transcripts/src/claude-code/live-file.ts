/** Reads a transcript for the hook. Unlike the indexer's reader, this loads no hash or decompressor and tallies nothing. */
import { closeSync, fstatSync, openSync, readSync } from 'node:fs'
import type { TranscriptEvent } from '../events.ts'
import { isObject, type JsonObject } from '../json.ts'
import type { Bytes } from '../jsonl/bytes.ts'
import { recordsBetween } from '../jsonl/earlier-records.ts'
import { fitsTheStack } from '../jsonl/line-limits.ts'
import type { Line } from '../jsonl/lines.ts'
import { parseLine } from '../jsonl/parse-line.ts'
import { claudeFormat } from './records.ts'
import type { State } from './state.ts'

const SCAN_BYTES = 1024 * 1024
const LINE_FEED = 0x0a

export function withFile<Result>(path: string, use: (bytes: Bytes) => Result): Result {
  const descriptor = openSync(path, 'r')
  try {
    const { size, ino: inode, mtimeMs } = fstatSync(descriptor)
    const readInto: Bytes['readInto'] = (buffer, position) =>
      buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, position))
    const read: Bytes['read'] = (position, length) => readInto(Buffer.allocUnsafe(length), position)
    return use({ size, inode, mtimeMs, isCompressed: false, read, readInto })
  } finally {
    closeSync(descriptor)
  }
}

/** False for a last line that is still being written. */
export function translateLine(bytes: Bytes, state: State, line: Line, events: TranscriptEvent[]): boolean {
  const isRecord = (value: JsonObject): boolean => line.isTerminated && claudeFormat.isRecord(value)
  const { values, restBytes } = parseLine(line.text ?? '', line.byteCount, isRecord)
  if (!line.isTerminated && (restBytes > 0 || !isObject(values.at(-1)?.value))) return false
  const { offset } = line
  const lookBack = (start: number): ReturnType<typeof recordsBetween> =>
    recordsBetween(claudeFormat, bytes, start, offset)
  for (const { value, bytes: recordBytes } of values) {
    const place = { locator: String(offset), offset, bytes: recordBytes, lookBack }
    if (isObject(value))
      fitsTheStack(() => claudeFormat.translate(state, value, place, { events, countUnknown: () => {} }))
  }
  return true
}

/** Where the lines start that hold one of `marks`. Searching the bytes is ten times as fast as parsing them. */
export function findMarkedLines(bytes: Bytes, marks: string[]): number[] {
  const offsets = new Set<number>()
  let lineStart = 0
  for (let position = 0; position < bytes.size; position += SCAN_BYTES) {
    const block = bytes.read(position, SCAN_BYTES + Math.max(...marks.map(({ length }) => length)))
    const startBefore = (index: number): number => {
      const feed = block.lastIndexOf(LINE_FEED, index)
      return feed === -1 ? lineStart : position + feed + 1
    }
    for (const mark of marks)
      for (let at = block.indexOf(mark); at !== -1; at = block.indexOf(mark, at + 1))
        offsets.add(startBefore(at))
    lineStart = startBefore(SCAN_BYTES - 1)
  }
  return [...offsets].sort((a, b) => a - b)
}
