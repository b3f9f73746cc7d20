/** Follows a live transcript, for the advisor. It has a few milliseconds, so it may start in mid-file. */
import type { RoundEvent, TranscriptEvent } from '../events.ts'
import { MAIN_LANE } from '../item.ts'
import type { Bytes } from '../jsonl/bytes.ts'
import { MAX_LINE_BYTES } from '../jsonl/line-limits.ts'
import { readLines } from '../jsonl/lines.ts'
import type { LiveReading } from '../reader.ts'
import { findMarkedLines, translateLine, withFile } from './live-file.ts'
import { claudeFormat } from './records.ts'
import type { State } from './state.ts'

export type LiveCursor = { offset: number; checksum: number; state: State }

/** Several times what the largest context takes on disk. */
const MAX_CATCH_UP_BYTES = 16_000_000
const CHECKED_BYTES = 1024
/** Inside a text these would have their quotes escaped, so they are rare outside a round's own records. */
const ROUND_MARKS = ['compact_boundary"', 'CompactSummary"']

function checksumBefore(bytes: Bytes, offset: number): number {
  const length = Math.min(offset, CHECKED_BYTES)
  return bytes.read(offset - length, length).reduce((sum, byte) => (sum * 31 + byte) | 0, 0)
}

function readOn(
  bytes: Bytes,
  state: State,
  start: number,
): Omit<LiveReading<LiveCursor>, 'earlierRoundCount'> {
  const events: TranscriptEvent[] = []
  let offset = start
  for (const line of readLines(bytes, start, bytes.size, MAX_LINE_BYTES))
    if (translateLine(bytes, state, line, events))
      offset = line.offset + line.byteCount + Number(line.isTerminated)
  claudeFormat.finish(state, bytes.size, { events, countUnknown: () => {} })
  return { events, offset, cursor: { offset, checksum: checksumBefore(bytes, offset), state } }
}

/** Where each round of the main lane starts. */
function findRounds(path: string, bytes: Bytes): number[] {
  const state = claudeFormat.start(path)
  const events: TranscriptEvent[] = []
  for (const offset of findMarkedLines(bytes, ROUND_MARKS)) {
    const [line] = readLines(bytes, offset, bytes.size)
    if (line) translateLine(bytes, state, line, events)
  }
  const rounds = events.filter(
    (event): event is RoundEvent => event.type === 'round' && event.lane === MAIN_LANE,
  )
  return rounds
    .filter(({ recordId }, index) => rounds.findIndex((other) => other.recordId === recordId) === index)
    .map(({ locator }) => Number(locator))
}

export function followTranscript(path: string, cursor: LiveCursor | null): LiveReading<LiveCursor> {
  return withFile(path, (bytes) => {
    const earliest = Math.max(0, bytes.size - MAX_CATCH_UP_BYTES)
    const fits = cursor !== null && cursor.offset >= earliest && cursor.offset <= bytes.size
    if (fits && checksumBefore(bytes, cursor.offset) === cursor.checksum)
      return { ...readOn(bytes, cursor.state, cursor.offset), earlierRoundCount: null }
    const rounds = findRounds(path, bytes)
    // The stretch before the last round tells whether a full context set that round off.
    const start = Math.max(earliest, rounds.at(-2) ?? 0)
    const earlierRoundCount = rounds.filter((offset) => offset < start).length
    return { ...readOn(bytes, claudeFormat.start(path), start), earlierRoundCount }
  })
}

/** The events of the record at `locator`. */
export function readRecordAt(path: string, locator: string): TranscriptEvent[] {
  return withFile(path, (bytes) => {
    const events: TranscriptEvent[] = []
    const [line] = readLines(bytes, Number(locator), bytes.size, MAX_LINE_BYTES)
    if (line) translateLine(bytes, claudeFormat.start(path), line, events)
    return events
  })
}
