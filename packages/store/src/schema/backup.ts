/** How the index and its backup are kept in step (see `running-backup.ts`). */
import { integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core'

/** One random text, renewed by each backup. An index with its backup's stamp holds all that the backup does. */
export const backupStamps = sqliteTable('backup_stamps', { stamp: text().notNull() })

/** The rows that have been written or deleted since. */
export const changedRows = sqliteTable(
  'changed_rows',
  { tableName: text().notNull(), rowId: integer().notNull() },
  (table) => [primaryKey({ columns: [table.tableName, table.rowId] })],
)
