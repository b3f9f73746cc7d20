import { type FactRows, spaceOut } from '@tidemark/analysis/memory'
import { bulk, perStore, rowId, type Store } from '../database/index.ts'
import { quotations, verdicts } from '../schema/facts.ts'

const [quotationRows, verdictRows] = [bulk(quotations), bulk(verdicts)]

const search = perStore(({ $client }) => ({
  add: $client.prepare('insert into quotation_search (rowid, text) values (?, ?)'),
  remove: $client.prepare('delete from quotation_search where rowid = ?'),
}))

/** A live session is saved again and again, so only the texts that changed are indexed anew. */
export function saveFacts(store: Store, sessionKey: number, rows: Omit<FactRows, 'consequences'>): void {
  const { add, remove } = search(store)
  const earlier = quotationRows(store).select(sessionKey)
  // The driver binds a number as a float, which a full-text table does not take for a row id.
  const idAt = (position: number): bigint => BigInt(rowId(sessionKey, position))
  earlier.forEach(({ text }, position) => {
    if (text !== rows.quotations[position]?.text) remove.run(idAt(position))
  })
  rows.quotations.forEach(({ text }, position) => {
    if (text !== earlier[position]?.text) add.run(idAt(position), spaceOut(text))
  })
  quotationRows(store).replace(sessionKey, rows.quotations)
  verdictRows(store).replace(sessionKey, rows.verdicts)
}
