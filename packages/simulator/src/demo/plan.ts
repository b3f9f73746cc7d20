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
  [300, 55],
  [10_080, 400],
] as const

/** Near the list price, but not it, as a real plan's weights are. */
function weighUsd({ model, usage }: PlantedCall): number {
  const { inputTokens, cacheWriteTokens, cacheReadTokens, outputTokens } = usage
  const tokens = inputTokens + 1.5 * cacheWriteTokens + 0.1 * cacheReadTokens + 5 * outputTokens
  return (tokens * (model.includes('opus') ? 5 : 3)) / 1e6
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
