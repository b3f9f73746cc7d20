import { idRange, type Store, tablesOf } from '../database/index.ts'
import { rollUp } from './daily-usage.ts'

/** The next passes derive them again. It is plain SQL, because it also meets the schemas of older copies. */
export function clearDerived(store: Store, sessionKeys: number[]): void {
  const { $client } = store
  const keys = [...new Set(sessionKeys)]
  if (tablesOf(store, 'roll-up').length > 0) for (const key of keys) rollUp(store, key, -1)
  for (const table of [...tablesOf(store, 'search'), ...tablesOf(store, 'derived-by-id')]) {
    const deleting = $client.prepare(`delete from ${table} where rowid between ? and ?`)
    // A full-text table takes no float for a row id, and the driver binds a number as one.
    for (const key of keys) deleting.run(...idRange(key).map(BigInt))
  }
  const changeEach = (change: string): unknown =>
    $client.prepare(`${change} in (select value from json_each(?))`).run(JSON.stringify(keys))
  for (const table of tablesOf(store, 'derived-by-key')) changeEach(`delete from ${table} where session_key`)
  changeEach('update sessions set first_pass_stamp = null, second_pass_stamp = null where key')
}
