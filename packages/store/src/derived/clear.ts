import { idRange, type Store, tablesOf } from '../database/index.ts'
import { rollUp } from './daily-usage.ts'

/** The next passes derive them again. */
export function clearDerived(store: Store, sessionKeys: number[]): void {
  const each = (statement: string, values: (key: number) => unknown[]): void => {
    const prepared = store.$client.prepare(statement)
    for (const key of sessionKeys) prepared.run(...values(key))
  }
  // A copy with an older schema has no roll-up.
  if (tablesOf(store, 'roll-up').length > 0) for (const key of new Set(sessionKeys)) rollUp(store, key, -1)
  // A full-text table takes no float for a row id, and the driver binds a number as one.
  for (const table of [...tablesOf(store, 'search'), ...tablesOf(store, 'derived-by-id')])
    each(`delete from ${table} where rowid between ? and ?`, (key) => idRange(key).map(BigInt))
  for (const table of tablesOf(store, 'derived-by-key'))
    each(`delete from ${table} where session_key = ?`, (key) => [key])
  each('update sessions set first_pass_stamp = null, second_pass_stamp = null where key = ?', (key) => [key])
}
