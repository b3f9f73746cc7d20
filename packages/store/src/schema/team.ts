/** What has been exchanged with a team's database. All of it can be pulled again. */
import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { flag, json } from './columns.ts'

export const machines = sqliteTable('machines', {
  id: text().primaryKey(),
  /** The order in which the machines joined. */
  position: integer().notNull(),
  name: text().notNull(),
  person: text().notNull(),
  /** This data folder pushes as that machine. */
  isOwn: flag(),
  pulledRevision: integer().notNull(),
})

/** Marks a transcript as another machine's, which has requests and rounds and no items. Ids come from `rowId`. */
export const pulledTranscripts = sqliteTable(
  'pulled_transcripts',
  {
    id: integer().primaryKey(),
    machineId: text().notNull(),
    /** The opaque form of its file's name, by which copies of a subagent's file count once. */
    stem: text().notNull(),
    /** A hash of all that the machine sent of the session. */
    digest: integer().notNull(),
    /** From `packItemKeys`. */
    itemKeys: text().notNull(),
    /** `SharedFigures` as JSON, on the session's first transcript. */
    figures: text(),
  },
  // As for `batches`.
  (table) => [index('pulled_transcripts_by_id').on(table.id)],
)

/** One row, which `packages/sync` reads and writes whole. */
export const syncStates = sqliteTable('sync_states', { state: json<object>().notNull() })
