/** The rows read from transcripts. Once a source is deleted they are the only copy. Ids come from `rowId`. */
import type { RoundSighting } from '@tidemark/analysis/sessions'
import type { Trigger } from '@tidemark/transcripts/events'
import { blob, index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { flag, json } from './columns.ts'

/** With it, a field that a reader adds does not compile until it is stored. */
export type EveryField<Row> = Record<keyof Row, unknown>

/** The requests and items of one reading (see `packed-rows.ts`). The first pass reads only the leading columns. */
export const batches = sqliteTable(
  'batches',
  {
    id: integer().primaryKey(),
    requests: text().notNull(),
    itemHashes: blob({ mode: 'buffer' }).$type<Uint8Array>().notNull(),
    items: text().notNull(),
  },
  // Each backup counts the rows, which without an index reads them all.
  (table) => [index('batches_by_id').on(table.id)],
)

/** See `request-holders.ts`. */
export const requestHolders = sqliteTable('request_holders', { id: integer().primaryKey() })

export const roundSightings = sqliteTable(
  'round_sightings',
  {
    id: integer().primaryKey(),
    lane: text().notNull(),
    atMs: integer(),
    locator: text().notNull(),
    isGone: flag(),
    recordId: text().notNull(),
    trigger: text().$type<Trigger>().notNull(),
    reportedPreTokens: integer(),
    durationMs: integer(),
    segmentBytes: integer(),
    summaryChars: integer(),
    summaryBytes: integer(),
    focus: text(),
    preservedRecordKeys: json<number[]>(),
    summarisingKey: text(),
    isSummariserOpaque: integer({ mode: 'boolean' }),
    concurrentRequestCount: integer(),
    summary: text(),
  } satisfies EveryField<Omit<RoundSighting, 'seq'> & { id: number }>,
  (table) => [index('round_sightings_by_record').on(table.recordId)],
)
