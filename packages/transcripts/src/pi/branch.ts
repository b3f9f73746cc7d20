/** A session file is a tree, and `/tree` leaves branches in it that the model no longer sees. */
import type { TranscriptEvent } from '../events.ts'
import { asString } from '../json.ts'
import { withBytes } from '../jsonl/bytes.ts'
import { recordsBetween } from '../jsonl/earlier-records.ts'
import { piFormat } from './records.ts'

/** Keeps the events of the entries that lead to the file's last. Format 1 has no ids, and no branches. */
export function keepCurrentBranch(path: string, events: TranscriptEvent[]): TranscriptEvent[] {
  const entries = withBytes(path, (bytes) =>
    Array.from(recordsBetween(piFormat, bytes, 0, bytes.size), ({ record, offset }) => ({
      id: asString(record.id),
      parentId: asString(record.parentId),
      offset,
    })),
  )
  const ids = new Set(entries.map(({ id }) => id))
  const abandonedOffsets = new Set<number>()
  let wantedId: string | null | undefined
  for (const { id, parentId, offset } of entries.toReversed()) {
    if (id === null) continue
    if (wantedId !== undefined && id !== wantedId) abandonedOffsets.add(offset)
    // Past a damaged entry, the branch is taken to go on with the one before it.
    else wantedId = parentId === null || ids.has(parentId) ? parentId : undefined
  }
  return events.filter(
    (event) => !('locator' in event && abandonedOffsets.has(Number.parseInt(event.locator, 10))),
  )
}
