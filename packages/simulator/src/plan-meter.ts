/** A subscription's meter, as a provider would run it. */
import { MINUTE_MS } from './time.ts'

/** `points` is the percent of the window that it takes. A call with no session is made on another machine. */
export type MeteredCall = { sessionId: string | null; atMs: number; points: number }

export type MeterReading = {
  sessionId: string
  atMs: number
  lastAtMs: number
  windowMinutes: number
  resetsAtMs: number
  usedPercent: number
}

/** A window opens with the first call made while none is open. Each of this machine's calls is told the whole percents used. */
export function meterCalls(calls: MeteredCall[], windowMinutes: number): MeterReading[] {
  let [resetsAtMs, usedPoints] = [0, 0]
  return calls
    .toSorted((a, b) => a.atMs - b.atMs)
    .flatMap(({ sessionId, atMs, points }) => {
      if (atMs >= resetsAtMs) [resetsAtMs, usedPoints] = [atMs - (atMs % 1000) + windowMinutes * MINUTE_MS, 0]
      usedPoints += points
      const usedPercent = Math.min(100, Math.floor(usedPoints))
      return sessionId === null
        ? []
        : { sessionId, atMs, lastAtMs: atMs, windowMinutes, resetsAtMs, usedPercent }
    })
}
