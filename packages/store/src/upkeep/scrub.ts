/** Removing the last traces of text that has been deleted or masked. */
import { inTransaction, selectColumn, type Store, tablesOf } from '../database/index.ts'
import { clearDerived } from '../derived/index.ts'

export function clearAllDerived(store: Store): void {
  const keys = selectColumn<number>(store, 'select key from sessions')
  inTransaction(store, () => clearDerived(store, keys))
}

/** Rewrites the file, since deleted rows linger in free pages, in the gaps of used ones, and in the search's segments. */
export function scrub(store: Store): void {
  for (const table of tablesOf(store, 'search'))
    store.$client.exec(`insert into ${table} (${table}) values ('optimize')`)
  const tempStore = Number(store.$client.pragma('temp_store', { simple: true }))
  // A change of `temp_store` drops the connection's own triggers.
  const triggers = selectColumn(store, "select sql from sqlite_temp_schema where type = 'trigger'")
  try {
    // The vacuum's temporary copy is as large as the index.
    store.$client.exec('pragma temp_store = FILE; vacuum')
  } finally {
    store.$client.pragma(`temp_store = ${tempStore}`)
    for (const trigger of triggers)
      store.$client.exec(trigger.replace('CREATE TRIGGER', 'create temp trigger if not exists'))
  }
}

/** Returns whether the log could be emptied. It waits some seconds for readers of the old pages to finish. */
export function emptyLog({ $client }: Store): boolean {
  return $client.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0
}
