/** What has been read from where. */
import type { FileTally } from '@tidemark/transcripts'
import type { SessionMetadata } from '@tidemark/transcripts/events'
import { index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core'
import { flag, json } from './columns.ts'

/** The places that the latest sweep looked in. */
export const folders = sqliteTable('folders', {
  path: text().primaryKey(),
  agent: text(),
  origin: text().$type<'default' | 'config' | 'flag' | 'demo'>().notNull(),
  state: text().$type<'read' | 'missing' | 'unreadable'>().notNull(),
  position: integer().notNull(),
})

export const files = sqliteTable(
  'files',
  {
    id: integer().primaryKey(),
    /** With symbolic links resolved, so that a file counts once. */
    path: text().notNull().unique(),
    folder: text().notNull(),
    /** Null until a reader recognises the file. */
    agent: text(),
    /** The file's and the readers' state when it was last read to its end, or failed. Null in mid-file. */
    stamp: text(),
    changedAtMs: integer().notNull(),
    bytes: integer().notNull(),
    readerVersion: integer(),
    cursor: text(),
    tally: json<FileTally>(),
    error: text(),
    isGone: flag(),
  },
  // What was read can then be summed without paging through the cursors.
  ({ folder, agent, isGone, bytes, tally, error }) => [
    index('files_coverage').on(folder, agent, isGone, bytes, tally, error),
  ],
)

export const sessions = sqliteTable(
  'sessions',
  {
    key: integer().primaryKey(),
    agent: text().notNull(),
    sessionId: text().notNull(),
    /** The versions that each pass last derived it with. Null when its rows have changed since. */
    firstPassStamp: text(),
    secondPassStamp: text(),
  },
  (table) => [uniqueIndex('sessions_by_id').on(table.sessionId, table.agent)],
)

/** What one file says about one session. */
export const transcripts = sqliteTable(
  'transcripts',
  {
    id: integer().primaryKey(),
    fileId: integer()
      .notNull()
      .references(() => files.id),
    sessionKey: integer()
      .notNull()
      .references(() => sessions.key),
    metadata: json<SessionMetadata>().notNull(),
    nextSeq: integer().notNull(),
    /** While a rewritten file is read again: where the rows of the earlier reading end. */
    earlierRowsEnd: integer(),
    /** That earlier reading was by another version of the reader. */
    isUpgrading: flag(),
  },
  (table) => [
    uniqueIndex('transcripts_by_file').on(table.fileId, table.sessionKey),
    index('transcripts_by_session').on(table.sessionKey),
  ],
)

/** A title that one file gives to whichever session in its directory holds a record. */
export const titleHints = sqliteTable(
  'title_hints',
  {
    directory: text().notNull(),
    recordKey: integer().notNull(),
    title: text().notNull(),
    /** Not yet compared with the titles of the sessions that were derived before it came. */
    isNew: flag(),
  },
  (table) => [uniqueIndex('title_hints_by_record').on(table.directory, table.recordKey, table.title)],
)
