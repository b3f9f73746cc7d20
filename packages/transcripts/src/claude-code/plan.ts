/** The plan's limits: the records of a refused request, and what the status line is told. */
import type { PlanReading } from '../events.ts'
import { asObject, asString, type JsonObject } from '../json.ts'
import {
  asPercent,
  FIVE_HOURS_MINUTES,
  fromEpochSeconds,
  toPlanReading,
  WEEK_MINUTES,
} from '../plan-readings.ts'
import { parseResetTime } from './reset-time.ts'

/** An ordinary 429 is a `rate_limit` error too, so only its opening words tell a usage limit. */
const USAGE_LIMIT_OPENINGS = [
  /^You.ve (?:hit|reached) your/,
  /^(?:You.re|Your org is) out of (?:extra )?usage/,
  /^Your (?:seat type doesn.t include|usage allocation|group.s usage limit)/,
  /^[\w .]{1,20} requires usage credits/,
  /^(?:Claude (?:AI )?usage|5-hour|session|(?:Opus )?weekly) limit reached/i,
]

/** The limits that cover every model. The others, such as `seven_day_opus`, run beside them. */
const SHARED_WINDOWS = new Map([
  ['five_hour', FIVE_HOURS_MINUTES],
  ['seven_day', WEEK_MINUTES],
])

function limitTypeIn(text: string): string | null {
  if (/^(?:You.ve \w+ your )?(?:session|5-hour) limit/i.test(text)) return 'five_hour'
  return /^(?:You.ve \w+ your )?weekly limit/i.test(text) ? 'seven_day' : null
}

/** For one of the client's own notices. Null unless a usage limit refused the request. */
export function readLimitHit(record: JsonObject, text: string, atMs: number | null): PlanReading | null {
  if (atMs === null || record.isApiErrorMessage !== true) return null
  if (!USAGE_LIMIT_OPENINGS.some((opening) => opening.test(text))) return null
  const quota = asObject(record.quotaLimits)
  return toPlanReading(atMs, {
    isHit: true,
    windowMinutes: SHARED_WINDOWS.get(asString(quota.rateLimitType) ?? limitTypeIn(text) ?? '') ?? null,
    resetsAtMs: fromEpochSeconds(quota.resetsAt) ?? parseResetTime(text, atMs),
  })
}

export function readStatusLimits(rateLimits: unknown, atMs: number): PlanReading[] {
  return [...SHARED_WINDOWS].flatMap(([name, windowMinutes]) => {
    const window = asObject(asObject(rateLimits)[name])
    const [usedPercent, resetsAtMs] = [asPercent(window.used_percentage), fromEpochSeconds(window.resets_at)]
    if (usedPercent === null || resetsAtMs === null) return []
    // The client multiplies a share by 100, which leaves digits such as 28.999999999999996.
    return toPlanReading(atMs, { windowMinutes, resetsAtMs, usedPercent: Number(usedPercent.toFixed(2)) })
  })
}
