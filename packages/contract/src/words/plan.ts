/** The words for a plan's limits, which the status line and the pages share. */
import { countOf } from './format.ts'

/** 5h, week, 30d */
function shortWindowName(minutes: number): string {
  if (minutes === 10_080) return 'week'
  if (minutes % 1440 === 0) return `${minutes / 1440}d`
  return minutes % 60 === 0 ? `${minutes / 60}h` : `${minutes}m`
}

/** five hours, week, 30 days: what follows "your" or "its". */
export function windowName(minutes: number): string {
  const name = { 60: 'hour', 300: 'five hours', 1440: 'day', 10080: 'week' }[minutes]
  if (name) return name
  if (minutes % 1440 === 0) return countOf(minutes / 1440, 'day')
  return minutes % 60 === 0 ? countOf(minutes / 60, 'hour') : countOf(minutes, 'minute')
}

function formatAge(ageMs: number): string {
  const minutes = Math.floor(ageMs / 60_000)
  if (minutes < 1) return 'just now'
  if (minutes < 60) return `${minutes}m ago`
  return minutes < 2880 ? `${Math.floor(minutes / 60)}h ago` : `${Math.floor(minutes / 1440)}d ago`
}

type WindowUse = { windowMinutes: number | null; usedPercent: number; resetsAtMs: number | null }

/** "71% (5h), 91% (week), 3m ago". It leaves out each window that has reset, and is null once they all have. */
export function describeHeadroom(windows: WindowUse[], seenAtMs: number, nowMs: number): string | null {
  const parts = windows.flatMap(({ windowMinutes, usedPercent, resetsAtMs }) =>
    windowMinutes === null || resetsAtMs === null || resetsAtMs <= nowMs
      ? []
      : `${Math.max(0, Math.floor(100 - usedPercent))}% (${shortWindowName(windowMinutes)})`,
  )
  return parts.length === 0 ? null : [...parts, formatAge(nowMs - seenAtMs)].join(', ')
}
