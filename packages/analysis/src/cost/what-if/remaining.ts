const MIN_SESSIONS = 40
const QUANTILE_COUNT = 20

/**
 * Equally likely numbers of requests still to come, in rising order, for a session that has made `requestCount`.
 * `lengths` are the request counts of finished sessions. Null when there are too few of them.
 */
export function estimateRemaining(lengths: readonly number[], requestCount: number): number[] | null {
  const sorted = lengths.toSorted((a, b) => a - b)
  // Past this length too few sessions are left to judge by, so the longest ones stand in.
  const longLength = sorted.at(-MIN_SESSIONS)
  if (longLength === undefined) return null
  const reached = Math.min(requestCount, longLength)
  const remaining = sorted.filter((length) => length >= reached).map((length) => length - reached)
  return Array.from(
    { length: QUANTILE_COUNT },
    (_, index) => remaining[Math.floor(((index + 0.5) / QUANTILE_COUNT) * remaining.length)] ?? 0,
  )
}
