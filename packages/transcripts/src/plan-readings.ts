/** What the readers and the status line share about a plan's limits. */
import type { PlanReading } from './events.ts'
import { asCount, asObject, asObjects, asString, asTimeMs } from './json.ts'

export const FIVE_HOURS_MINUTES = 300
export const WEEK_MINUTES = 10_080
const MAX_WINDOW_MINUTES = 366 * 1440

type Known = Partial<Omit<PlanReading, 'atMs' | 'lastAtMs'>>

/** What is not given is that of a refused request that says no more. */
export function toPlanReading(atMs: number, known: Known): PlanReading {
  const unknown = { limitId: null, plan: null, windowMinutes: null, resetsAtMs: null }
  return { atMs, lastAtMs: atMs, ...unknown, usedPercent: 100, isHit: false, ...known }
}

/** Use can run past a limit. */
export function asPercent(value: unknown): number | null {
  return typeof value === 'number' && value >= 0 && value <= 1000 ? value : null
}

export function asWindowMinutes(value: unknown): number | null {
  const minutes = asCount(value)
  return minutes && minutes <= MAX_WINDOW_MINUTES ? minutes : null
}

export function fromEpochSeconds(value: unknown): number | null {
  return asTimeMs((asCount(value) ?? 0) * 1000)
}

/** The same for every sighting of one value in one window. With no reset time, only the moment tells windows apart. */
export function planReadingKey(reading: PlanReading): string {
  const { limitId, plan, windowMinutes, resetsAtMs, atMs, usedPercent, isHit } = reading
  return `${limitId} ${plan} ${windowMinutes} ${resetsAtMs ?? `at ${atMs}`} ${usedPercent} ${isHit}`
}

/** One reading for each value, from when it was first seen to when it was last seen. */
export function mergePlanReadings(readings: PlanReading[]): PlanReading[] {
  const merged = new Map<string, PlanReading>()
  for (const reading of readings) {
    const key = planReadingKey(reading)
    const { atMs, lastAtMs } = merged.get(key) ?? reading
    const seen = { atMs: Math.min(atMs, reading.atMs), lastAtMs: Math.max(lastAtMs, reading.lastAtMs) }
    merged.set(key, { ...reading, ...seen })
  }
  return [...merged.values()]
}

/** What the status line keeps for one session. */
export type PlanFile = { agent: string; sessionId: string; readings: PlanReading[] }

/** Null for a file that is damaged. */
export function parsePlanFile(value: unknown): PlanFile | null {
  const file = asObject(value)
  const [agent, sessionId] = [asString(file.agent), asString(file.sessionId)]
  if (agent !== 'claude-code' || sessionId === null) return null
  const readings = asObjects(file.readings).flatMap((kept) => {
    const [atMs, usedPercent] = [asTimeMs(kept.atMs), asPercent(kept.usedPercent)]
    if (atMs === null || usedPercent === null) return []
    const window = {
      windowMinutes: asWindowMinutes(kept.windowMinutes),
      resetsAtMs: asTimeMs(kept.resetsAtMs),
    }
    return { ...toPlanReading(atMs, { ...window, usedPercent }), lastAtMs: asTimeMs(kept.lastAtMs) ?? atMs }
  })
  return { agent, sessionId, readings }
}
