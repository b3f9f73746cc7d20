/** Merging a rewritten file with what was read from it before. */
import { interleave } from './interleave.ts'
import type { Item, RequestSighting, RoundSighting, TranscriptRows } from './rows.ts'
import { largerOf, mergeCopies } from './sightings.ts'

type Row = RequestSighting | RoundSighting | Item

export type RowKey = string | number

/** Most records have one part, and spelling out their number would be a tenth of loading a session. */
export function itemKey({ recordKey, part }: Item): RowKey {
  return part === 0 ? recordKey : `${recordKey}:${part}`
}

function keyOf(row: Row): RowKey {
  if ('recordKey' in row) return itemKey(row)
  if ('requestKey' in row) return `request ${row.requestKey} ${row.isKeyReusable ? row.contextTokens : ''}`
  return `round ${row.recordId} ${row.summary !== null} ${row.focus !== null}`
}

function inOrder({ requests, rounds, items }: TranscriptRows): Row[] {
  return [...requests, ...rounds, ...items].sort((a, b) => a.seq - b.seq)
}

/** Records that the file has lost stay in their place, marked gone. The rows are numbered afresh. */
export function mergeRewrite(earlier: TranscriptRows, current: TranscriptRows): TranscriptRows {
  const earlierRows = inOrder(earlier).map((row) => ({ ...row, isGone: true }))
  const merged: TranscriptRows = { requests: [], rounds: [], items: [] }
  const complete = new Set(
    current.requests.filter((row) => row.isOutputFinal && row.contextTokens !== null).map(keyOf),
  )
  const earlierRequests = new Map<RowKey, RequestSighting>()
  for (const row of earlier.requests)
    earlierRequests.set(keyOf(row), mergeCopies(row, earlierRequests.get(keyOf(row)) ?? row))

  interleave(inOrder(current), earlierRows, keyOf).forEach((row, seq) => {
    if ('recordKey' in row) merged.items.push({ ...row, seq })
    else if ('requestKey' in row) {
      // A file cut in mid-reply must not lower what was already counted.
      const fuller = row.isGone || complete.has(keyOf(row)) ? undefined : earlierRequests.get(keyOf(row))
      merged.requests.push({ ...(fuller ? mergeCopies(row, fuller) : row), seq })
    } else {
      // The segment's records may be among those that have gone.
      const earlierBytes = earlier.rounds.find((round) => keyOf(round) === keyOf(row))?.segmentBytes ?? null
      merged.rounds.push({ ...row, seq, segmentBytes: largerOf(row.segmentBytes, earlierBytes) })
    }
  })
  return merged
}
