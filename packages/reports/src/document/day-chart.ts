/** Bars by day, as SVG. Lengths are percentages, so it fits any width while its text keeps its size. */
import { sumOf } from '@tidemark/analysis/lists'
import { formatCount, formatUsd } from '@tidemark/contract/words/format'
import { type Markup, markup, percent } from './markup.ts'
import type { DayChart } from './outline.ts'

const DAY_MS = 86_400_000
/** So that one day's bar does not fill the chart. */
const LEAST_SPAN_DAYS = 14
const MOST_STEPS = 4
const DATE_COUNT = 4
const BAR_SHARE = 0.72
/** Over years, a day is narrower than a pixel. */
const LEAST_BAR_WIDTH = 0.003

const UNITS = {
  count: { leastStep: 1, format: formatCount },
  usd: { leastStep: 0.01, format: (usd: number): string => formatUsd(usd).replace(/\.00$/, '') },
}

/** From zero to a round value at or above `most`. */
function listTicks(most: number, leastStep: number): number[] {
  const rough = Math.max(most / MOST_STEPS, leastStep)
  const power = 10 ** Math.floor(Math.log10(rough))
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10)
  return Array.from({ length: Math.max(1, Math.ceil(most / step)) + 1 }, (_, index) => index * step)
}

export function drawDayChart({ title, unit, series, days }: DayChart): Markup {
  const rows = days.map(({ day, values }) => ({ day, values, dayNumber: Date.parse(day) / DAY_MS }))
  const [first, last] = [rows[0], rows.at(-1)]
  if (!first || !last) return markup``
  const spanDays = Math.max(last.dayNumber - first.dayNumber + 1, LEAST_SPAN_DAYS)
  const start = last.dayNumber - spanDays + 1
  const middleOf = (dayNumber: number): number => (dayNumber - start + 0.5) / spanDays
  const { leastStep, format } = UNITS[unit]
  const ticks = listTicks(Math.max(...rows.map(({ values }) => sumOf(values, Number))), leastStep)
  const top = Math.max(...ticks)
  const width = Math.max(BAR_SHARE / spanDays, LEAST_BAR_WIDTH)

  const grid = ticks.map((tick) => {
    const y = percent(1 - tick / top)
    return markup`<line x2="100%" y1="${y}" y2="${y}"/><text x="-8" y="${y}" dy="4" text-anchor="end">${format(tick)}</text>`
  })
  const bars = rows.flatMap(({ day, values, dayNumber }) =>
    series.map(({ color }, index) => {
      const [value = 0, stacked] = [values[index], sumOf(values.slice(0, index + 1), Number)]
      return (
        value > 0 &&
        markup`<rect class="${color}" x="${percent(middleOf(dayNumber) - width / 2)}" y="${percent(1 - stacked / top)}" width="${percent(width)}" height="${percent(value / top)}"><title>${day}: ${format(value)}</title></rect>`
      )
    }),
  )
  const dates = new Intl.DateTimeFormat('en-US', {
    month: 'short',
    timeZone: 'UTC',
    ...(spanDays > 200 ? { year: 'numeric' } : { day: 'numeric' }),
  })
  const labels = Array.from({ length: DATE_COUNT }, (_, index) => {
    const dayNumber = start + Math.round((index * (spanDays - 1)) / (DATE_COUNT - 1))
    return markup`<text x="${percent(middleOf(dayNumber))}" y="100%" dy="18" text-anchor="middle">${dates.format(dayNumber * DAY_MS)}</text>`
  })
  const key = series.map(
    ({ label, color }) =>
      markup`<span><svg aria-hidden="true" width="10" height="10"><rect class="${color}" width="10" height="10" rx="2"/></svg> ${label}</span>`,
  )
  return markup`<figure><figcaption><b>${title}</b>${key}</figcaption>
<div class="plot"><svg role="img" aria-label="${title}" width="100%" height="144">${grid}${bars}${labels}</svg></div></figure>`
}
