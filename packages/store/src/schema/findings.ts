import { blob, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core'

/** One session's answer to one question, derived by the second pass. */
export const findings = sqliteTable(
  'findings',
  {
    question: text().notNull(),
    sessionKey: integer().notNull(),
    version: integer().notNull(),
    /** A hash of the settings that it was derived with. */
    settingsStamp: integer().notNull(),
    value: blob({ mode: 'buffer' }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.question, table.sessionKey] })],
)
