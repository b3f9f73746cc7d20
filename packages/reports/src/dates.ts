/** Dates as people type them, and local days. */
import type { Period } from '@tidemark/contract/v1/common'
import { addDays, addMonths, addYears, isValid, parse, parseISO, startOfDay } from 'date-fns'
import { BadQuery } from './errors.ts'

/** From `startMs` up to, but not including, `endMs`. */
type Span = { startMs: number; endMs: number }

export const HOUR_MS = 3_600_000
const DAYS_PER_UNIT: Record<string, number> = { d: 1, w: 7 }
const AGE = /^(\d{1,5}) ?(h|d|w)(?:ours?|ays?|eeks?)?(?: ago)?$/
const WITH_TIME = /^\d{4}-\d\d-\d\d[t ]\d\d:\d\d/

/** Separators are all spaces by the time these are tried. */
const FORMS: [shape: RegExp, formats: string[], add: (date: Date, count: number) => Date][] = [
  [/^\d{8}$/, ['yyyyMMdd'], addDays],
  [/^\d{4} \w+ \d\d?$/, ['yyyy M d', 'yyyy MMMM d'], addDays],
  [/^\w+ \w+ \d{4}$/, ['d M yyyy', 'M d yyyy', 'd MMMM yyyy', 'MMMM d yyyy'], addDays],
  [/^(?:\d{4} \d\d?|[a-z]+ \d{4})$/, ['yyyy M', 'MMMM yyyy'], addMonths],
  [/^\d{4}$/, ['yyyy'], addYears],
]

function spanFrom(start: Date, add: (date: Date, count: number) => Date): Span {
  return { startMs: start.getTime(), endMs: add(start, 1).getTime() }
}

function calendarSpans(text: string, nowMs: number): Span[] {
  const spaced = text
    .replace(/(?<=\d)(?:st|nd|rd|th)\b/, '')
    .replace(/[\s,./-]+/g, ' ')
    .trim()
  const [, formats = [], add = addDays] = FORMS.find(([shape]) => shape.test(spaced)) ?? []
  const startsMs = formats
    .map((format) => parse(spaced, format, nowMs))
    .filter(isValid)
    .map(Number)
  return Array.from(new Set(startsMs), (startMs) => spanFrom(new Date(startMs), add))
}

function candidateSpans(text: string, nowMs: number): Span[] {
  const daysAgo = (count: number): Span => spanFrom(addDays(startOfDay(nowMs), -count), addDays)
  const instant = (atMs: number): Span => ({ startMs: atMs, endMs: atMs + 1 })
  if (text === 'today' || text === 'yesterday') return [daysAgo(Number(text === 'yesterday'))]
  const [, count, unit = ''] = AGE.exec(text) ?? []
  if (unit === 'h') return [instant(nowMs - Number(count) * HOUR_MS)]
  if (count !== undefined) return [daysAgo(Number(count) * (DAYS_PER_UNIT[unit] ?? 1))]
  if (!WITH_TIME.test(text)) return calendarSpans(text, nowMs)
  return [parseISO(text.toUpperCase())].filter(isValid).map(Number).map(instant)
}

/** `name` is the filter's, for the message. A day, month or year is local, and spans all of it. */
export function parseSpan(name: string, typed: string, nowMs: number): Span {
  const [span, otherSpan] = candidateSpans(typed.trim().toLowerCase(), nowMs)
  if (!span) {
    throw new BadQuery(
      `${name} "${typed}" is not a date. Write a day such as 2026-03-14, or an age such as 30d.`,
    )
  }
  if (otherSpan) {
    const days = [span, otherSpan].map(({ startMs }) => localDay(startMs)).join(' or ')
    throw new BadQuery(`${name} "${typed}" could mean ${days}. Write the one that you mean.`)
  }
  return span
}

/** By hand, which is several times quicker than a format. */
export function localDay(atMs: number): string {
  const date = new Date(atMs)
  const pad = (number: number, digitCount = 2): string => String(number).padStart(digitCount, '0')
  return `${pad(date.getFullYear(), 4)}-${pad(date.getMonth() + 1)}-${pad(date.getDate())}`
}

export function toInstant(atMs: number | null): string | null {
  return atMs === null ? null : new Date(atMs).toISOString()
}

/** From the first of these sessions to the last, within the filter's dates. */
export function periodOf(
  sessions: { startedAtMs: number | null; endedAtMs: number | null }[],
  { sinceMs = 0, untilMs = Infinity }: { sinceMs?: number; untilMs?: number },
): Period {
  const fromMs = sessions.reduce((first, { startedAtMs }) => Math.min(first, startedAtMs ?? first), Infinity)
  const toMs = sessions.reduce((last, { endedAtMs }) => Math.max(last, endedAtMs ?? last), 0)
  if (fromMs > toMs) return null
  return {
    from: new Date(Math.max(fromMs, sinceMs)).toISOString(),
    to: new Date(Math.min(toMs, untilMs - 1)).toISOString(),
  }
}
