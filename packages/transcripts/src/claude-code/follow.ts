/**
 * Follows a live transcript, for the hook. It has a few milliseconds, so unlike the indexer's reading this loads no
 * hash or decompressor, tallies nothing, and may start in mid-file.
 */
import { closeSync, fstatSync, openSync, readSync } from 'node:fs'
import type { RoundEvent, TranscriptEvent } from '../events.ts'
import { MAIN_LANE, placeRound } from '../item.ts'
import { isObject, type JsonObject } from '../json.ts'
import type { Bytes } from '../jsonl/bytes.ts'
import { fitsTheStack, MAX_LINE_BYTES } from '../jsonl/line-limits.ts'
import { type Line, readLines } from '../jsonl/lines.ts'
import { parseLine } from '../jsonl/parse-line.ts'
import { claudeFormat } from './records.ts'
import type { State } from './state.ts'

export type LiveCursor = { offset: number; checksum: number; state: State }

export type LiveReading = {
  events: TranscriptEvent[]
  cursor: LiveCursor
  /** Null where the cursor still fitted. Otherwise reading began at the last round, and this many came before it. */
  earlierRoundCount: number | null
}

/** Several times what the largest context takes on disk. */
const MAX_CATCH_UP_BYTES = 16_000_000
const CHECKED_BYTES = 1024
const SCAN_BYTES = 1024 * 1024
/** Inside a text these would have their quotes escaped, so they are rare outside a round's own records. */
const ROUND_MARKS = ['compact_boundary"', 'CompactSummary"']
const LINE_FEED = 0x0a

function withFile<Result>(path: string, use: (bytes: Bytes) => Result): Result {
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

function checksumBefore(bytes: Bytes, offset: number): number {
  const length = Math.min(offset, CHECKED_BYTES)
  return bytes.read(offset - length, length).reduce((sum, byte) => (sum * 31 + byte) | 0, 0)
}

/** False for a last line that is still being written. */
function translateLine(state: State, line: Line, events: TranscriptEvent[]): boolean {
  const isRecord = (value: JsonObject): boolean => line.isTerminated && claudeFormat.isRecord(value)
  const { values, restBytes } = parseLine(line.text ?? '', line.byteCount, isRecord)
  if (!line.isTerminated && (restBytes > 0 || !isObject(values.at(-1)?.value))) return false
  const { offset } = line
  for (const { value, bytes } of values) {
    const place = { locator: String(offset), offset, bytes, lookBack: () => [] }
    if (isObject(value))
      fitsTheStack(() => claudeFormat.translate(state, value, place, { events, countUnknown: () => {} }))
  }
  return true
}

function readOn(bytes: Bytes, state: State, start: number): Omit<LiveReading, 'earlierRoundCount'> {
  const events: TranscriptEvent[] = []
  let offset = start
  for (const line of readLines(bytes, start, bytes.size, MAX_LINE_BYTES))
    if (translateLine(state, line, events)) offset = line.offset + line.byteCount + Number(line.isTerminated)
  claudeFormat.finish(state, bytes.size, { events, countUnknown: () => {} })
  return { events, cursor: { offset, checksum: checksumBefore(bytes, offset), state } }
}

/** Where the lines start that may be part of a round. Searching the bytes is ten times as fast as parsing them. */
function findMarkedLines(bytes: Bytes): number[] {
  const offsets = new Set<number>()
  let lineStart = 0
  for (let position = 0; position < bytes.size; position += SCAN_BYTES) {
    const block = bytes.read(position, SCAN_BYTES + Math.max(...ROUND_MARKS.map(({ length }) => length)))
    const startBefore = (index: number): number => {
      const feed = block.lastIndexOf(LINE_FEED, index)
      return feed === -1 ? lineStart : position + feed + 1
    }
    for (const mark of ROUND_MARKS)
      for (let at = block.indexOf(mark); at !== -1; at = block.indexOf(mark, at + 1))
        offsets.add(startBefore(at))
    lineStart = startBefore(SCAN_BYTES - 1)
  }
  return [...offsets].sort((a, b) => a - b)
}

/** Where each round of the main lane starts. */
function findRounds(path: string, bytes: Bytes): number[] {
  const state = claudeFormat.start(path)
  const events: TranscriptEvent[] = []
  for (const offset of findMarkedLines(bytes)) {
    const [line] = readLines(bytes, offset, bytes.size)
    if (line) translateLine(state, line, events)
  }
  const rounds = events.filter(
    (event): event is RoundEvent => event.type === 'round' && event.lane === MAIN_LANE,
  )
  return rounds
    .filter(({ recordId }, index) => rounds.findIndex((other) => other.recordId === recordId) === index)
    .map(({ locator }) => Number(locator))
}

export function followTranscript(path: string, cursor: LiveCursor | null): LiveReading {
  return withFile(path, (bytes) => {
    const earliest = Math.max(0, bytes.size - MAX_CATCH_UP_BYTES)
    const fits = cursor !== null && cursor.offset >= earliest && cursor.offset <= bytes.size
    if (fits && checksumBefore(bytes, cursor.offset) === cursor.checksum)
      return { ...readOn(bytes, cursor.state, cursor.offset), earlierRoundCount: null }
    const rounds = findRounds(path, bytes)
    const start = Math.max(earliest, rounds.at(-1) ?? 0)
    const earlierRoundCount = rounds.filter((offset) => offset < start).length
    return { ...readOn(bytes, claudeFormat.start(path), start), earlierRoundCount }
  })
}

/** The events of a transcript, or of its last `maxBytes`. */
export function readTranscriptEnd(path: string, maxBytes: number): TranscriptEvent[] {
  return withFile(
    path,
    (bytes) => readOn(bytes, claudeFormat.start(path), Math.max(0, bytes.size - maxBytes)).events,
  )
}

/** A round that the client has announced, and not yet written. */
export function roundInHand(sessionId: string, atMs: number): RoundEvent {
  return placeRound({ sessionId, lane: MAIN_LANE, atMs, locator: '' }, 'in hand', {})
}
