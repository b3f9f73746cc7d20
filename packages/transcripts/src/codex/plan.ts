/** How much of the plan is used, which comes with the running counts, and the turns that a limit ended. */
import { asCount, asObject, asString, type JsonObject } from '../json.ts'
import { asPercent, asWindowMinutes, fromEpochSeconds, toPlanReading } from '../plan-readings.ts'
import type { Reading } from './state.ts'

/** A short id, so that no free text is stored. */
function asName(value: unknown): string | null {
  return /^[\w.-]{1,32}$/.exec(asString(value) ?? '')?.[0] ?? null
}

/** A fork's copy bears the time of the copying, so what it says of the plan is of an unknown time. */
function ownTimeMs({ state, recorder }: Reading): number | null {
  return state.copying === null ? recorder.place.atMs : null
}

function resetsAtMsOf(window: JsonObject, atMs: number): number | null {
  const seconds = asCount(window.resets_in_seconds)
  return fromEpochSeconds(window.resets_at ?? (seconds === null ? null : atMs / 1000 + seconds))
}

export function readRateLimits(reading: Reading, event: JsonObject): void {
  const { state, recorder } = reading
  const limits = asObject(event.rate_limits)
  const windows = [asObject(limits.primary), asObject(limits.secondary)]
  const totalTokens = asObject(asObject(event.info).total_token_usage).input_tokens
  const mark = JSON.stringify([
    asCount(totalTokens),
    ...windows.flatMap((window) => [asPercent(window.used_percent), asCount(window.resets_at)]),
  ])
  // The client writes its latest count again at other times, when it has heard nothing new.
  const isRepeat = mark === state.planMark || (state.mayRepeatParent && state.replyPart === null)
  state.planMark = mark
  const atMs = ownTimeMs(reading)
  if (isRepeat || atMs === null) return
  for (const window of windows) {
    const usedPercent = asPercent(window.used_percent)
    if (usedPercent === null) continue
    recorder.plan(
      toPlanReading(atMs, {
        limitId: limits.limit_id === 'codex' ? null : asName(limits.limit_id),
        plan: asName(limits.plan_type),
        windowMinutes: asWindowMinutes(window.window_minutes),
        resetsAtMs: resetsAtMsOf(window, atMs),
        usedPercent,
      }),
    )
  }
}

/** Its message gives the reset in a time zone that is not recorded. */
export function readError(reading: Reading, error: JsonObject): void {
  const atMs = ownTimeMs(reading)
  if (atMs !== null && error.codex_error_info === 'usage_limit_exceeded')
    reading.recorder.plan(toPlanReading(atMs, { isHit: true }))
}
