/** Reading a file again with a newer reader, which may know the same records by other keys. */
import type { RequestSighting, RoundSighting, TranscriptRows } from './rows.ts'

/** From the old key to the new one. */
export type Renames = { requests: Map<string, string>; rounds: Map<string, string> }

type Placed = { atMs: number | null; locator: string }

const placeOf = ({ atMs, locator }: Placed): string => `${atMs} ${locator}`

/** Pairs the keys that have vanished with those that have appeared, by each likeness in turn. */
function pairKeys<Row>(
  earlier: Row[],
  current: Row[],
  keyOf: (row: Row) => string,
  likenesses: ((row: Row) => string | null)[],
): Map<string, string> {
  const [earlierKeys, currentKeys] = [new Set(earlier.map(keyOf)), new Set(current.map(keyOf))]
  const appeared = current.filter((row) => !earlierKeys.has(keyOf(row)))
  const vanished = earlier.filter((row) => !currentKeys.has(keyOf(row)))
  const renames = new Map<string, string>()
  for (const likenessOf of likenesses) {
    const newKeys = new Map<string | null, string[]>()
    for (const row of appeared)
      newKeys.set(likenessOf(row), [...(newKeys.get(likenessOf(row)) ?? []), keyOf(row)])
    newKeys.delete(null)
    for (const row of vanished) {
      const newKey = renames.has(keyOf(row)) ? undefined : newKeys.get(likenessOf(row))?.shift()
      if (newKey !== undefined) renames.set(keyOf(row), newKey)
    }
  }
  return renames
}

/** A record is known by its place in the file, or by its time and size where the file has been rewritten as well. */
export function findRenames(earlier: TranscriptRows, current: TranscriptRows): Renames {
  return {
    requests: pairKeys<RequestSighting>(earlier.requests, current.requests, (row) => row.requestKey, [
      placeOf,
      ({ atMs, contextTokens }) => (atMs === null ? null : `${atMs} ${contextTokens}`),
    ]),
    rounds: pairKeys<RoundSighting>(earlier.rounds, current.rounds, (row) => row.recordId, [
      placeOf,
      ({ atMs, lane }) => (atMs === null ? null : `${atMs} ${lane}`),
    ]),
  }
}

export function applyRenames(rows: TranscriptRows, renames: Renames): TranscriptRows {
  const requestKey = (key: string): string => renames.requests.get(key) ?? key
  return {
    requests: rows.requests.map((row) => ({ ...row, requestKey: requestKey(row.requestKey) })),
    rounds: rows.rounds.map((row) => ({
      ...row,
      recordId: renames.rounds.get(row.recordId) ?? row.recordId,
      summarisingKey: row.summarisingKey && requestKey(row.summarisingKey),
    })),
    items: rows.items,
  }
}

/** Of a record that the file still has, only the newer reader's account is kept. */
export function dropRestated(earlier: TranscriptRows, current: TranscriptRows): TranscriptRows {
  const places = new Set([...current.requests, ...current.rounds, ...current.items].map(placeOf))
  const isKept = (row: Placed & { isGone: boolean }): boolean => row.isGone || !places.has(placeOf(row))
  return {
    requests: earlier.requests.filter(isKept),
    rounds: earlier.rounds.filter(isKept),
    items: earlier.items.filter(isKept),
  }
}
