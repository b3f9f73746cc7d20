/**
 * Derived by the second pass. Ids come from `rowId` with the session's key. The full-text table `quotation_search`,
 * which Drizzle cannot describe, shares the ids of `quotations` and is made by a migration of its own.
 */
import type { Quotation, VerdictRow } from '@tidemark/analysis/memory'
import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'

export const quotations = sqliteTable('quotations', {
  id: integer().primaryKey(),
  lane: text().notNull(),
  entryIndex: integer().notNull(),
  atMs: integer(),
  kind: text().$type<Quotation['kind']>().notNull(),
  source: text().$type<Quotation['source']>().notNull(),
  roundNumber: integer(),
  text: text().notNull(),
})

export const verdicts = sqliteTable(
  'verdicts',
  {
    id: integer().primaryKey(),
    quotation: integer().notNull(),
    roundNumber: integer().notNull(),
    atMs: integer(),
    model: text(),
    fate: text().$type<VerdictRow['fate']>(),
    generation: integer().notNull(),
    rank: integer(),
    missing: text(),
  },
  (table) => [index('verdicts_by_time').on(table.atMs)],
)
