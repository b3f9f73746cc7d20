import { isObject, type JsonObject, parseJson } from '../json.ts'

export type ParsedLine = {
  /** `bytes` leaves out padding and line ends, so that a CRLF copy measures the same. */
  values: { value: unknown; bytes: number }[]
  /** Text before or between the values that is no record. */
  damagedBytes: number
  /** The same, after the last value. */
  restBytes: number
}

/** Each failed start costs a scan of the line, so they are bounded. A cut record has one per level of nesting. */
const MAX_FAILED_STARTS = 64
/** After damage only the end of a long line is searched: its limits were checked with the quotes paired otherwise. */
const SEARCHED_CHARS = 2_000_000

/** The index just past the brace that closes the one at `start`, or -1. */
function findObjectEnd(text: string, start: number): number {
  let depth = 0
  let isInString = false
  for (let index = start; index < text.length; index++) {
    const char = text[index]
    if (isInString) {
      if (char === '\\') index++
      else if (char === '"') isInString = false
    } else if (char === '"') isInString = true
    else if (char === '{') depth++
    else if (char === '}' && --depth === 0) return index + 1
  }
  return -1
}

/** Finds the whole records on a line that holds several, or a cut one and then a whole one. */
function recoverRecords(text: string, isRecord: (value: JsonObject) => boolean): ParsedLine {
  const line: ParsedLine = { values: [], damagedBytes: 0, restBytes: 0 }
  let consumed = 0
  let failedStarts = 0
  const search = (opening: string, from: number): number =>
    from === consumed && text[from] === '{'
      ? from
      : text.indexOf(opening, Math.max(from, text.length - SEARCHED_CHARS))
  let start = search('{', 0)
  while (start !== -1 && failedStarts < MAX_FAILED_STARTS) {
    const end = findObjectEnd(text, start)
    const source = end === -1 ? '' : text.slice(start, end)
    const value = parseJson(source)
    if (!isObject(value)) {
      failedStarts++
      start = search('{"', start + 1)
      continue
    }
    const gap = text.slice(consumed, start).trim()
    // After damage, an object may be only a part of the cut record.
    if (gap === '' || isRecord(value)) {
      line.values.push({ value, bytes: Buffer.byteLength(source) })
      line.damagedBytes += Buffer.byteLength(gap)
      consumed = end
    }
    start = search('{', end)
  }
  line.restBytes = Buffer.byteLength(text.slice(consumed))
  return line
}

export function parseLine(
  raw: string,
  byteCount: number,
  isRecord: (value: JsonObject) => boolean,
): ParsedLine {
  // Trimming also removes a byte order mark and a carriage return.
  const text = raw.trim()
  if (text === '') return { values: [], damagedBytes: 0, restBytes: 0 }
  const value = parseJson(text)
  if (value === undefined) return recoverRecords(text, isRecord)
  const bytes = text.length === raw.length ? byteCount : Buffer.byteLength(text)
  return { values: [{ value, bytes }], damagedBytes: 0, restBytes: 0 }
}
