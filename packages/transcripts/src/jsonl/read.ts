/** Resumable reading of a JSON Lines file. An agent supplies only a `Format`. */
import { createHash } from 'node:crypto'
import type { TranscriptEvent } from '../events.ts'
import { isObject, type JsonObject } from '../json.ts'
import type { FileTally, Reading } from '../reader.ts'
import { countSkip, countUnknown, emptyTally } from '../tally.ts'
import { type Bytes, withBytes } from './bytes.ts'
import { recordsBetween } from './earlier-records.ts'
import type { EarlierRecord, Format, Output } from './format.ts'
import { fitsTheStack, MAX_LINE_BYTES, USUAL_LINE_BYTES } from './line-limits.ts'
import { type Line, readLines } from './lines.ts'
import { type ParsedLine, parseLine } from './parse-line.ts'

type Cursor<State> = {
  offset: number
  lineNumber: number
  /** Records already read from the unfinished line at `offset`. */
  takenFromLine: number
  inode: number
  size: number
  mtimeMs: number
  fingerprint: string
  tally: FileTally
  state: State
}

const FINGERPRINT_BYTES = 4096

/** A hash of both ends of what has been read. */
function takeFingerprint(bytes: Bytes, offset: number): string {
  const length = Math.min(offset, FINGERPRINT_BYTES)
  return createHash('sha1')
    .update(bytes.read(0, length))
    .update(bytes.read(offset - length, length))
    .digest('base64')
}

function wasOnlyAppendedTo<State>(cursor: Cursor<State>, bytes: Bytes): boolean {
  const isChangedInPlace = bytes.size === cursor.size && bytes.mtimeMs !== cursor.mtimeMs
  return (
    bytes.inode === cursor.inode &&
    bytes.size >= cursor.size &&
    !isChangedInPlace &&
    takeFingerprint(bytes, cursor.offset) === cursor.fingerprint
  )
}

type Pass<State> = { format: Format<State>; bytes: Bytes; cursor: Cursor<State>; output: Output }

/** Returns the bytes of the records that were nested too deeply to measure. */
function translateValues<State>(
  pass: Pass<State>,
  values: ParsedLine['values'],
  offset: number,
  locator: string,
): number {
  const { format, cursor, output } = pass
  const lookBack = (start: number): Iterable<EarlierRecord> =>
    recordsBetween(format, pass.bytes, start, offset)
  let refusedBytes = 0
  for (const { value, bytes } of values.slice(cursor.takenFromLine)) {
    cursor.tally.recordCount += 1
    const place = { locator, bytes: bytes + 1, offset, lookBack }
    if (!isObject(value)) output.countUnknown('(not an object)')
    else if (!fitsTheStack(() => format.translate(cursor.state, value, place, output))) refusedBytes += bytes
  }
  return refusedBytes
}

/** Takes the records that open a cut-off last line, and leaves the cursor before it, to read it again when it grows. */
function waitForLine<State>(pass: Pass<State>, line: Line, locator: string): void {
  // Any object after the cut may be a part of the record that is still being written.
  const opening = parseLine(line.text ?? '', line.byteCount, () => false).values.filter(({ value }) =>
    isObject(value),
  )
  translateValues(pass, opening, line.offset, locator)
  const { cursor } = pass
  cursor.takenFromLine = opening.length
  const waitingBytes = opening.reduce((left, { bytes }) => left - bytes, line.byteCount)
  if (line.text?.trim() !== '') countSkip(cursor.tally, 'unfinished', waitingBytes, cursor.lineNumber)
}

function consumeLine<State>(pass: Pass<State>, line: Line, locator = String(line.offset)): void {
  const { values, damagedBytes, restBytes } = parseLine(line.text ?? '', line.byteCount, (value) =>
    pass.format.isRecord(value),
  )
  const endsInRecord = restBytes === 0 && isObject(values.at(-1)?.value)
  if (!line.isTerminated && !endsInRecord) return waitForLine(pass, line, locator)

  const { cursor } = pass
  const refusedBytes =
    line.text === null ? line.byteCount : translateValues(pass, values, line.offset, locator)
  const skippedBytes = damagedBytes + restBytes
  if (refusedBytes > 0) countSkip(cursor.tally, 'too-large', refusedBytes, cursor.lineNumber)
  if (skippedBytes > 0) countSkip(cursor.tally, 'damaged', skippedBytes, cursor.lineNumber)
  cursor.takenFromLine = 0
  cursor.offset = line.offset + line.byteCount + Number(line.isTerminated)
  cursor.lineNumber += Number(line.isTerminated)
}

function startCursor<State>(state: State): Cursor<State> {
  return {
    offset: 0,
    lineNumber: 1,
    takenFromLine: 0,
    inode: 0,
    size: 0,
    mtimeMs: 0,
    fingerprint: '',
    tally: emptyTally(),
    state,
  }
}

export function readJsonl<State>(
  format: Format<State>,
  path: string,
  savedCursor: string | null,
  budgetBytes: number,
): Reading {
  return withBytes(path, (bytes) => {
    const saved = savedCursor === null ? null : (JSON.parse(savedCursor) as Cursor<State>)
    const cursor = saved && wasOnlyAppendedTo(saved, bytes) ? saved : startCursor(format.start(path))
    const { tally } = cursor
    tally.skips = tally.skips.filter(({ reason }) => reason !== 'unfinished')
    const output: Output = { events: [], countUnknown: (type) => countUnknown(tally, type) }
    // Each reading of a compressed file would have to decompress all of it again.
    const budget = bytes.isCompressed ? Infinity : budgetBytes
    const stopOffset = cursor.offset + budget
    const maxLineBytes = Math.min(Math.max(budget, USUAL_LINE_BYTES), MAX_LINE_BYTES)
    const pass = { format, bytes, cursor, output }
    let hasMore = false
    let longLineBytes: number | undefined
    for (const line of readLines(bytes, cursor.offset, bytes.size, maxLineBytes)) {
      if (line.byteCount > maxLineBytes && line.byteCount <= MAX_LINE_BYTES) {
        longLineBytes = line.byteCount
        hasMore = true
        break
      }
      consumeLine(pass, line)
      hasMore = cursor.offset >= stopOffset && cursor.offset < bytes.size
      if (hasMore) break
    }
    format.finish(cursor.state, bytes.size, output)
    const { inode, size, mtimeMs } = bytes
    const fingerprint = takeFingerprint(bytes, cursor.offset)
    const next = JSON.stringify({ ...cursor, inode, size, mtimeMs, fingerprint })
    return {
      events: output.events,
      cursor: next,
      isRestarted: cursor !== saved,
      hasMore,
      longLineBytes,
      tally,
    }
  })
}

export function readJsonlAt<State>(format: Format<State>, path: string, locator: string): TranscriptEvent[] {
  return withBytes(path, (bytes) => {
    const state = format.start(path)
    const readLineAt = (offset: number, asked?: string): TranscriptEvent[] => {
      const output: Output = { events: [], countUnknown: () => {} }
      const [line] = readLines(bytes, offset, bytes.size, MAX_LINE_BYTES)
      if (line) consumeLine({ format, bytes, cursor: startCursor(state), output }, line, asked)
      return output.events
    }
    const offset = Number.parseInt(locator, 10)
    if (format.hasHeader && offset > 0) readLineAt(0)
    return readLineAt(offset, locator)
  })
}

const SNIFFED_LINES = 200

/** Whether any of the file's opening records passes `isOwnRecord`. */
export function sniffJsonl(path: string, isOwnRecord: (record: JsonObject) => boolean): boolean {
  return withBytes(path, (bytes) => {
    let lineCount = 0
    for (const line of readLines(bytes, 0, bytes.size)) {
      const { values, restBytes } = parseLine(line.text ?? '', line.byteCount, () => true)
      if (values.some(({ value }) => isObject(value) && isOwnRecord(value))) return true
      if ((values.length > 0 || restBytes > 0) && ++lineCount === SNIFFED_LINES) break
    }
    return false
  })
}
