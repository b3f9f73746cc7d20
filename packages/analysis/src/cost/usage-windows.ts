/** The five-hour periods by which subscriptions meter usage. No transcript records them, so they are inferred. */

export const USAGE_WINDOW_MS = 5 * 3_600_000

/** A window opens with the first request made while none is open. Returns their starts, in order. */
export function findUsageWindowStarts(requestTimesMs: Iterable<number>): number[] {
  const startsMs: number[] = []
  for (const atMs of Float64Array.from(requestTimesMs).sort()) {
    if (atMs >= (startsMs.at(-1) ?? -Infinity) + USAGE_WINDOW_MS) startsMs.push(atMs)
  }
  return startsMs
}

/** The start of the window that holds a moment, or null if none was open. */
export function usageWindowStartAt(startsMs: number[], atMs: number): number | null {
  let [low, high] = [0, startsMs.length]
  while (low < high) {
    const middle = (low + high) >>> 1
    if ((startsMs[middle] ?? Infinity) <= atMs) low = middle + 1
    else high = middle
  }
  const startMs = startsMs[low - 1]
  return startMs !== undefined && atMs < startMs + USAGE_WINDOW_MS ? startMs : null
}
