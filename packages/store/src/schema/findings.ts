import { customType, integer, sqliteTable } from 'drizzle-orm/sqlite-core'

const textOrBytes = customType<{ data: string | Uint8Array }>({ dataType: () => 'blob' })

/** One session's answer to one question. The id is `rowId(question, sessionKey)`, so a question's answers lie together. */
export const findings = sqliteTable('findings', {
  id: integer().primaryKey(),
  sessionKey: integer().notNull(),
  version: integer().notNull(),
  /** A hash of the settings that it was derived with. */
  settingsStamp: integer().notNull(),
  value: textOrBytes().notNull(),
})
