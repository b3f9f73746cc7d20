import { formatCount, formatMoney, formatUsd } from '@tidemark/contract/words/format'
import { type ReactNode, useMemo } from 'react'
import {
  CartesianGrid,
  Line,
  LineChart,
  usePlotArea,
  useXAxisScale,
  useYAxisScale,
  XAxis,
  YAxis,
} from 'recharts'
import { COLORS, GRID, X_AXIS, Y_AXIS } from '../../../charts/chart-style.ts'
import { ChartTooltip, type Reading } from '../../../charts/chart-tooltip.tsx'
import { valueAxis, wholeTicks } from '../../../charts/value-axis.ts'

const LABEL_HEIGHT_PX = 14

type CostLine = {
  label: string
  color: string
  dash?: string
  /** A running total, by number of requests from 0. */
  usd: number[]
  /** Where the line becomes the cheaper one, which is marked. */
  crossoverRequests?: number | null
  crossoverLabel?: string
}

type RunningCostChartProps = {
  label: string
  axisLabel: string
  lines: CostLine[]
  lastRequest: number
  /** Where the dollar axis ends, to share it with another chart. */
  topUsd?: number
  height: number
  /** Reference lines and areas, drawn under the lines. */
  children?: ReactNode
}

export function RunningCostChart(props: RunningCostChartProps): ReactNode {
  const { label, axisLabel, lines, lastRequest, height, children } = props
  const data = useMemo(
    () => Array.from({ length: lastRequest + 1 }, (_, count) => ({ count })),
    [lastRequest],
  )
  const topUsd = props.topUsd ?? Math.max(...lines.map(({ usd }) => usd[lastRequest] ?? 0))

  function read(count: number): Reading {
    const rows = lines.map(({ label, color, usd }) => ({
      label,
      color,
      value: formatMoney({ usd: usd[count] ?? null, isEstimated: true, isPartial: false }),
    }))
    return { title: `${axisLabel}: ${formatCount(count)}`, rows }
  }

  return (
    <LineChart
      responsive
      aria-label={`${label}. Arrow keys move between requests.`}
      data={data}
      margin={{ top: 20, right: 76, bottom: 0, left: 0 }}
      style={{ width: '100%', height }}
    >
      <CartesianGrid {...GRID} syncWithTicks />
      <XAxis
        {...X_AXIS}
        dataKey="count"
        type="number"
        domain={[0, lastRequest]}
        ticks={wholeTicks(0, lastRequest)}
        height={44}
        label={{ ...X_AXIS.tick, value: axisLabel, position: 'insideBottom' }}
      />
      <YAxis {...Y_AXIS} {...valueAxis(0, topUsd, false)} width={56} interval={0} tickFormatter={formatUsd} />
      <ChartTooltip read={read} />
      {children}
      {lines.map(({ label, color, dash, usd }) => (
        <Line
          key={label}
          name={label}
          dataKey={({ count }: { count: number }) => usd[count]}
          stroke={color}
          strokeWidth={2}
          strokeDasharray={dash}
          dot={false}
          activeDot={false}
          isAnimationActive={false}
        />
      ))}
      <EndLabels lines={lines} lastRequest={lastRequest} />
      <Crossovers lines={lines} lastRequest={lastRequest} />
    </LineChart>
  )
}

type LinesProps = Pick<RunningCostChartProps, 'lines' | 'lastRequest'>

/** Each line's name at its end, moved down as far as it takes to clear the one above. */
function EndLabels({ lines, lastRequest }: LinesProps): ReactNode {
  const [yOf, plot] = [useYAxisScale(), usePlotArea()]
  if (!yOf || !plot) return null
  const ends = lines
    .map((line) => ({ ...line, y: yOf(line.usd[lastRequest] ?? 0) ?? 0 }))
    .sort((a, b) => a.y - b.y)
  for (const [index, end] of ends.entries())
    end.y = Math.max(end.y, (ends[index - 1]?.y ?? -Infinity) + LABEL_HEIGHT_PX)
  return ends.map(({ label, color, y }) => (
    <text key={label} x={plot.x + plot.width + 8} y={y} dy="0.35em" fill={color} fontSize={12}>
      {label}
    </text>
  ))
}

function Crossovers({ lines, lastRequest }: LinesProps): ReactNode {
  const [xOf, yOf, plot] = [useXAxisScale(), useYAxisScale(), usePlotArea()]
  if (!xOf || !yOf || !plot) return null
  return lines.map(({ usd, color, crossoverRequests = null, crossoverLabel: label }) => {
    if (crossoverRequests === null || crossoverRequests > lastRequest) return null
    const [x = 0, y = 0] = [xOf(crossoverRequests), yOf(usd[crossoverRequests] ?? 0)]
    const isLeft = x < plot.x + plot.width / 2
    return (
      <g key={color}>
        <line
          x1={x}
          x2={x}
          y1={label ? plot.y : y}
          y2={plot.y + plot.height}
          stroke={color}
          strokeOpacity={0.5}
        />
        <circle cx={x} cy={y} r={4} fill={COLORS.card} stroke={color} strokeWidth={2} />
        <text x={x} y={plot.y - 6} textAnchor={isLeft ? 'start' : 'end'} fill={color} fontSize={12}>
          {label}
        </text>
      </g>
    )
  })
}
