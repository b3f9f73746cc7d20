/** What the status line would have kept of the demo's subscription. */
import { join } from 'node:path'
import { writeFile } from '../files.ts'
import { meterCalls } from '../plan-meter.ts'
import { DAY_MS } from '../time.ts'
import type { PlantedCall } from '../truth.ts'

/** Earlier windows are left to be inferred. */
const INSTALLED_DAYS_AGO = 18
/** By the window's minutes. */
const ALLOWED_USD = [
  [300, 36],
  [10_080, 400],
] as const

/** Dollars for a million tokens of input, and of cached input. */
const PRICES: Record<string, [number, number]> = { 'claude-opus-4-6': [5, 0.5], 'claude-opus-5-6': [4, 0.2] }

/** Near the list price, but not it, as a real plan's weights are. */
function weighUsd({ model, usage }: PlantedCall): number {
  const [inputUsd, cachedUsd] = PRICES[model] ?? [3, 0.3]
  const freshTokens = usage.inputTokens + 1.5 * usage.cacheWriteTokens + 5 * usage.outputTokens
  return (freshTokens * inputUsd + usage.cacheReadTokens * cachedUsd) / 1e6
}

export function writeDemoPlan(folder: string, planted: PlantedCall[], nowMs: number): void {
  const recent = planted.filter(({ atMs }) => atMs > nowMs - INSTALLED_DAYS_AGO * DAY_MS)
  const readings = ALLOWED_USD.flatMap(([windowMinutes, usd]) =>
    meterCalls(
      recent.map((call) => ({ ...call, points: (100 * weighUsd(call)) / usd })),
      windowMinutes,
    ),
  )
  for (const sessionId of new Set(readings.map((reading) => reading.sessionId))) {
    const own = readings.filter((reading) => reading.sessionId === sessionId)
    writeFile(
      join(folder, `${sessionId}.json`),
      JSON.stringify({ agent: 'claude-code', sessionId, readings: own }),
    )
  }
}
