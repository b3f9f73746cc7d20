import { integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core'

/** When each pass last derived each session. A number is never used twice, so a reader can ask what is new to it. */
export const revisions = sqliteTable(
  'revisions',
  {
    revision: integer().primaryKey({ autoIncrement: true }),
    sessionKey: integer().notNull(),
    pass: text().$type<'first' | 'second'>().notNull(),
  },
  (table) => [uniqueIndex('revisions_by_session').on(table.sessionKey, table.pass)],
)
