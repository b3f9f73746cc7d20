/** The older format: one JSON document, rewritten whole. Its messages are those of the newer one. */
import { statSync } from 'node:fs'
import type { TranscriptEvent } from '../events.ts'
import { asObjects, asString } from '../json.ts'
import { readJsonFile } from '../json-file.ts'
import type { Output } from '../jsonl/format.ts'
import { keepBriefly } from '../keep-briefly.ts'
import { NO_CURSOR, type Reading } from '../reader.ts'
import { countSkip, countUnknown, emptyTally } from '../tally.ts'
import { geminiFormat } from './records.ts'

export function readDocument(path: string): Reading {
  const tally = emptyTally()
  const output: Output = { events: [], countUnknown: (type) => countUnknown(tally, type) }
  const { size } = statSync(path)
  const document = readJsonFile(path)
  if (document === null) {
    if (size > 0) countSkip(tally, 'unfinished', size, 1)
    return { events: [], cursor: NO_CURSOR, isRestarted: false, hasMore: false, tally }
  }
  const { messages, ...header } = document
  const records = [header, ...asObjects(messages)].map((record, offset) => ({ record, offset }))
  const state = geminiFormat.start(path)
  state.metadata.hidesRounds = true
  for (const { record, offset } of records) {
    const place = {
      locator: asString(record.id) ?? '',
      bytes: Buffer.byteLength(JSON.stringify(record)),
      offset,
      lookBack: (start: number) => records.slice(start, offset),
    }
    geminiFormat.translate(state, record, place, output)
  }
  geminiFormat.finish(state, size, output)
  tally.recordCount = records.length
  return { events: output.events, cursor: NO_CURSOR, isRestarted: true, hasMore: false, tally }
}

const recallReading = keepBriefly<Reading>()

export function readDocumentAt(path: string, locator: string): TranscriptEvent[] {
  const { events } = recallReading(path, statSync(path), () => readDocument(path))
  return events.filter((event) => 'locator' in event && event.locator === locator)
}
