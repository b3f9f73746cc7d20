/** Calendar days as whole numbers, so that gaps keep their length and no time zone shifts a day. */

import { scaleUtc } from 'd3-scale'
import type { XAxisProps } from 'recharts'
import { X_AXIS } from './chart-style.ts'

const DAY_MS = 86_400_000
const LEAST_SPAN_DAYS = 7
const MONTHLY_FROM_DAYS = 100
const WEEKLY_FROM_DAYS = 21

function formatter(options: Intl.DateTimeFormatOptions): (dayNumber: number) => string {
  const format = new Intl.DateTimeFormat('en-US', { ...options, timeZone: 'UTC' })
  return (dayNumber) => format.format(dayNumber * DAY_MS)
}

export const formatDayNumber = formatter({
  weekday: 'short',
  month: 'short',
  day: 'numeric',
  year: 'numeric',
})
const formatDayTick = formatter({ month: 'short', day: 'numeric' })
const formatMonthTick = formatter({ month: 'short', year: 'numeric' })

export function toDayNumber(day: string): number {
  return Date.parse(day) / DAY_MS
}

export function toDay(dayNumber: number): string {
  return new Date(dayNumber * DAY_MS).toISOString().slice(0, 10)
}

/** The props of an `XAxis` over `dayNumber`. It is at least a week wide, so that one day's bar does not fill the chart. */
export function dayAxis(firstDay: number, lastDay: number): XAxisProps {
  const spanDays = Math.max(lastDay - firstDay + 1, LEAST_SPAN_DAYS)
  const start = lastDay - spanDays + 1
  const isMonthly = spanDays >= MONTHLY_FROM_DAYS
  const daysPerTick = isMonthly ? 30 : spanDays >= WEEKLY_FROM_DAYS ? 7 : 1
  const dates = scaleUtc()
    .domain([start * DAY_MS, lastDay * DAY_MS])
    .ticks(spanDays / daysPerTick)
  const margin = Math.max(0.5, spanDays / 200)
  return {
    ...X_AXIS,
    dataKey: 'dayNumber',
    type: 'number',
    interval: 'equidistantPreserveStart',
    domain: [start - margin, lastDay + margin],
    ticks: dates.map((date) => date.getTime() / DAY_MS),
    tickFormatter: isMonthly ? formatMonthTick : formatDayTick,
  }
}
