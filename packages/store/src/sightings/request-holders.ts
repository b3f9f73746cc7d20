/**
 * Which transcripts hold a request or round. A row is only its id: 36 bits of the key's hash, then the transcript. Two keys
 * with the same bits put strangers in one family, which changes no answer.
 */
import { perStore, type Store } from '../database/index.ts'

const HOLDER_BITS = 27
const LAST_HOLDER = 2 ** HOLDER_BITS - 1
const FIRST_ID = `((value >> 16) << ${HOLDER_BITS})`

const statements = perStore(({ $client }) => ({
  add: $client.prepare(
    `insert or ignore into request_holders select ${FIRST_ID} | @transcriptId from json_each(@hashes)`,
  ),
  remove: $client.prepare(
    `delete from request_holders where id in (select ${FIRST_ID} | @transcriptId from json_each(@hashes))`,
  ),
  find: $client
    .prepare<[string], number>(
      `select distinct held.id & ${LAST_HOLDER} from json_each(?) cross join request_holders as held
      where held.id between ${FIRST_ID} and ${FIRST_ID} | ${LAST_HOLDER}`,
    )
    .pluck(),
}))

export function addHolder(store: Store, transcriptId: number, requestHashes: number[]): void {
  statements(store).add.run({ transcriptId, hashes: JSON.stringify(requestHashes) })
}

export function removeHolder(store: Store, transcriptId: number, requestHashes: number[]): void {
  statements(store).remove.run({ transcriptId, hashes: JSON.stringify(requestHashes) })
}

export function findHolders(store: Store, requestHashes: number[]): number[] {
  return statements(store).find.all(JSON.stringify(requestHashes))
}
