/** The five-hour periods by which subscriptions meter usage. No transcript records them, so they are inferred. */
import { countAtMost } from '../lists.ts'

export const USAGE_WINDOW_MS = 5 * 3_600_000

/** A window opens with the first request made while none is open. Returns their starts, in order. */
export function findUsageWindowStarts(requestTimesMs: Iterable<number>): number[] {
  const startsMs: number[] = []
  for (const atMs of Float64Array.from(requestTimesMs).sort()) {
    if (atMs >= (startsMs.at(-1) ?? -Infinity) + USAGE_WINDOW_MS) startsMs.push(atMs)
  }
  return startsMs
}

/** The start of the usage window that holds a time, or null if none was open. */
export function usageWindowStartAt(startsMs: number[], atMs: number): number | null {
  const startMs = startsMs[countAtMost(startsMs, atMs) - 1]
  return startMs !== undefined && atMs < startMs + USAGE_WINDOW_MS ? startMs : null
}
