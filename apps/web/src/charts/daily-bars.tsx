import { type ReactNode, useEffect, useMemo, useState } from 'react'
import {
  Bar,
  CartesianGrid,
  ComposedChart,
  ReferenceArea,
  useActiveTooltipLabel,
  useXAxisScale,
  XAxis,
  YAxis,
} from 'recharts'
import { useChangeSearch } from '../url/filter.ts'
import { COLORS, GRID, Y_AXIS } from './chart-style.ts'
import { ChartTooltip, type Reading } from './chart-tooltip.tsx'
import { dayAxis, formatDayNumber, toDay, toDayNumber } from './day-axis.ts'
import { valueAxis } from './value-axis.ts'

const BAR_WIDTH_PX = { least: 2, most: 32 }

export type DailySeries<Row> = {
  label: string
  color: string
  value: (row: Row) => number | null
  /** The value as the tooltip shows it. */
  text: (row: Row) => string
}

type DailyBarsProps<Row> = {
  label: string
  /** In order; days may be missing. */
  days: Row[]
  /** The first and last day of the axis, where it is wider than `days`. */
  span?: Row[]
  series: DailySeries<Row>[]
  /** Unless stacked, each series is drawn from zero, in front of the one before. */
  isStacked?: boolean
  isWhole?: boolean
  formatTick: (value: number) => string
  height: number
  /** A day was clicked, or Enter was pressed on it. */
  onOpen: (day: string) => void
}

/** Dragging across days narrows the shared date filter to them. */
export function DailyBars<Row extends { day: string }>(props: DailyBarsProps<Row>): ReactNode {
  const { label, days, span = days, series, isStacked, isWhole = false, formatTick, height, onOpen } = props
  const changeSearch = useChangeSearch()
  const [activeDay, setActiveDay] = useState<number>()
  const [pressedDay, setPressedDay] = useState<number>()
  const data = useMemo(() => days.map((row) => ({ row, dayNumber: toDayNumber(row.day) })), [days])
  const [first, last] = [span[0], span.at(-1)]
  if (first === undefined || last === undefined) return null

  const ends = days.flatMap((row) => {
    const values = series.map(({ value }) => value(row) ?? 0)
    return isStacked ? values.reduce((sum, value) => sum + value, 0) : values
  })

  function release(): void {
    setPressedDay(undefined)
    if (pressedDay === undefined || activeDay === undefined) return
    if (pressedDay === activeDay) return onOpen(toDay(activeDay))
    changeSearch({
      since: toDay(Math.min(pressedDay, activeDay)),
      until: toDay(Math.max(pressedDay, activeDay)),
    })
  }

  function read(dayNumber: number): Reading | undefined {
    const row = data.find((point) => point.dayNumber === dayNumber)?.row
    if (!row) return undefined
    const rows = series.map(({ label, color, text }) => ({ label, color, value: text(row) }))
    return { title: formatDayNumber(dayNumber), rows }
  }

  return (
    // oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- the chart inside takes the focus
    <div
      className="select-none"
      onKeyDown={({ key }) => key === 'Enter' && activeDay !== undefined && onOpen(toDay(activeDay))}
      // A touch only shows the tooltip, as a finger cannot hover.
      onPointerDown={({ button, pointerType }) =>
        button === 0 && pointerType !== 'touch' && setPressedDay(activeDay)
      }
      onPointerUp={release}
      onPointerLeave={() => setPressedDay(undefined)}
    >
      <ComposedChart
        responsive
        aria-label={`${label}. Arrow keys move between days, and Enter opens one.`}
        data={data}
        margin={{ top: 8, right: 8, bottom: 0, left: 0 }}
        style={{ width: '100%', height, cursor: 'pointer' }}
      >
        <CartesianGrid {...GRID} syncWithTicks />
        <XAxis {...dayAxis(toDayNumber(first.day), toDayNumber(last.day))} />
        <YAxis
          {...Y_AXIS}
          {...valueAxis(Math.min(...ends), Math.max(...ends), isWhole)}
          interval={0}
          tickFormatter={formatTick}
        />
        <ChartTooltip read={read} filterNull={false} />
        {pressedDay !== undefined && activeDay !== undefined && (
          <ReferenceArea x1={pressedDay} x2={activeDay} fill={COLORS.rest} fillOpacity={0.2} />
        )}
        <Bars series={series} isStacked={isStacked} />
        <ActiveDay onChange={setActiveDay} />
      </ComposedChart>
    </div>
  )
}

function Bars<Row>({ series, isStacked }: Pick<DailyBarsProps<Row>, 'series' | 'isStacked'>): ReactNode {
  // Kept between renders, or Recharts would lay the bars out again at every move of the pointer.
  return useMemo(
    () =>
      series.map(({ label, color, value }) => (
        <Bar
          key={label}
          name={label}
          dataKey={({ row }: { row: Row }) => value(row)}
          stackId={isStacked ? 'day' : undefined}
          barSize={1}
          isAnimationActive={false}
          shape={({ y, height, payload }) => (
            <DayBar dayNumber={payload.dayNumber} y={y} height={height} color={color} />
          )}
        />
      )),
    [series, isStacked],
  )
}

type DayBarProps = { dayNumber: number; y: number; height: number; color: string }

/** Recharts sizes a bar by the smallest gap in the data; a day should be as wide as a day. */
function DayBar({ dayNumber, y, height, color }: DayBarProps): ReactNode {
  const scale = useXAxisScale()
  const [centre, next] = [scale?.(dayNumber), scale?.(dayNumber + 1)]
  if (centre === undefined || next === undefined || !height) return null
  const width = Math.min(Math.max((next - centre) * 0.75, BAR_WIDTH_PX.least), BAR_WIDTH_PX.most)
  return (
    <rect
      x={centre - width / 2}
      y={Math.min(y, y + height)}
      width={width}
      height={Math.abs(height)}
      fill={color}
    />
  )
}

/** Recharts tells only a chart's children which day the pointer or the keyboard is on. */
function ActiveDay({ onChange }: { onChange: (dayNumber: number | undefined) => void }): null {
  const label = useActiveTooltipLabel()
  useEffect(() => onChange(label === undefined ? undefined : Number(label)), [onChange, label])
  return null
}
