import { isObject } from '../json.ts'
import type { Bytes } from './bytes.ts'
import type { EarlierRecord, Format } from './format.ts'
import { readLines } from './lines.ts'
import { parseLine } from './parse-line.ts'

export function* recordsBetween<State>(
  format: Format<State>,
  bytes: Bytes,
  start: number,
  end: number,
): Generator<EarlierRecord> {
  for (const { text, byteCount, offset } of readLines(bytes, start, end)) {
    for (const { value } of parseLine(text ?? '', byteCount, (each) => format.isRecord(each)).values) {
      if (isObject(value)) yield { record: value, offset }
    }
  }
}
