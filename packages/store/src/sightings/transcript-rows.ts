/** A transcript's requests, rounds and items. */
import type { Item, RequestSighting, TranscriptRows } from '@tidemark/analysis/sessions'
import { eq, sql } from 'drizzle-orm'
import { bulk, idRange, ownerOf, perStore, positionOf, readStored, type Store } from '../database/index.ts'
import { batches, roundSightings } from '../schema/sightings.ts'
import {
  hashSharedKeys,
  type PackedItems,
  type PackedRequests,
  type PackedRows,
  unpackItems,
  unpackRecordKeys,
  unpackRequests,
} from './packed-rows.ts'
import { addHolder, findHolders, removeHolder } from './request-holders.ts'

const [batchRows, roundRows] = [bulk(batches), bulk(roundSightings)]

const statements = perStore((store) => {
  const select = <Columns>(columns: string) =>
    store.$client.prepare<[number, number], Columns & { id: number }>(
      `select id, ${columns} from batches where id between ? and ? order by id`,
    )
  return {
    requests: select<PackedRequests>('requests'),
    itemHashes: select<Pick<PackedItems, 'itemHashes'>>('item_hashes as itemHashes'),
    items: select<PackedItems>('item_hashes as itemHashes, items'),
    roundHolders: store
      .select({ transcriptId: ownerOf(roundSightings.id) })
      .from(roundSightings)
      .where(eq(roundSightings.recordId, sql.placeholder('recordId')))
      .prepare(),
  }
})

export function insertRows(store: Store, transcriptId: number, firstSeq: number, rows: PackedRows): void {
  if (rows.rowCount === 0) return
  batchRows(store).insert(transcriptId, firstSeq, rows)
  addHolder(store, transcriptId, rows.requestHashes)
  for (const round of rows.rounds) roundRows(store).insert(transcriptId, firstSeq + round.seq, round)
}

export function removeRows(store: Store, transcriptId: number): void {
  removeHolder(store, transcriptId, hashSharedKeys(loadRows(store, transcriptId, false)))
  batchRows(store).remove(transcriptId)
  roundRows(store).remove(transcriptId)
}

/** `flat` takes ten times as long. */
function join<Value>(lists: Value[][]): Value[] {
  const joined: Value[] = []
  for (const list of lists) for (const value of list) joined.push(value)
  return joined
}

function loadRequests(store: Store, transcriptId: number): RequestSighting[] {
  const stored = statements(store).requests.all(...idRange(transcriptId))
  return join(stored.map((batch) => readStored(() => unpackRequests(batch, positionOf(batch.id)))))
}

/** A batch at a time, so that a search can stop early. */
export function* loadItemBatches(store: Store, transcriptId: number): Generator<Item[]> {
  for (const batch of statements(store).items.iterate(...idRange(transcriptId)))
    yield readStored(() => unpackItems(batch, positionOf(batch.id)))
}

export function loadRecordKeys(store: Store, transcriptId: number): number[] {
  const stored = statements(store).itemHashes.all(...idRange(transcriptId))
  return join(stored.map(({ itemHashes }) => unpackRecordKeys(itemHashes)))
}

export function loadRows(store: Store, transcriptId: number, hasItems: boolean): TranscriptRows {
  return {
    requests: loadRequests(store, transcriptId),
    rounds: roundRows(store)
      .select(transcriptId)
      .map((row) => Object.assign(row, { seq: positionOf(row.id) })),
    items: hasItems ? join([...loadItemBatches(store, transcriptId)]) : [],
  }
}

/** The transcripts that hold any of these requests or rounds. */
export function findSharers(store: Store, { requests, rounds }: TranscriptRows): Set<number> {
  const { roundHolders } = statements(store)
  return new Set([
    ...findHolders(store, hashSharedKeys({ requests, rounds })),
    // Release 0.1.0 listed no holders of rounds.
    ...rounds.flatMap(({ recordId }) => roundHolders.all({ recordId }).map((row) => row.transcriptId)),
  ])
}
