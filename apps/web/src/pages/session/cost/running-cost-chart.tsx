import { formatCount, formatMoney, formatUsd } from '@tidemark/contract/words/format'
import { type ReactNode, useMemo } from 'react'
import {
  CartesianGrid,
  Line,
  LineChart,
  Tooltip,
  usePlotArea,
  useXAxisScale,
  useYAxisScale,
  XAxis,
  YAxis,
} from 'recharts'
import { COLORS, GRID, TOOLTIP, X_AXIS, Y_AXIS } from '../../../charts/chart-style.ts'
import { ChartTooltip } from '../../../charts/chart-tooltip.tsx'
import { Swatch } from '../../../charts/legend.tsx'
import { valueAxis, wholeTicks } from '../../../charts/value-axis.ts'

const LABEL_HEIGHT_PX = 14

/** `usd` is a running total, by number of requests from 0. */
type CostLine = { label: string; color: string; dash?: string; usd: number[] }
type Crossing = { requestCount: number; usd: number; color: string; label?: string }

type RunningCostChartProps = {
  label: string
  axisLabel: string
  lines: CostLine[]
  lastRequest: number
  /** Where the dollar axis ends, to share it with another chart. */
  topUsd?: number
  crossings: Crossing[]
  height: number
  /** Reference lines and areas, drawn under the lines. */
  children?: ReactNode
}

export function RunningCostChart(props: RunningCostChartProps): ReactNode {
  const { label, axisLabel, lines, lastRequest, crossings, height, children } = props
  const data = useMemo(
    () => Array.from({ length: lastRequest + 1 }, (_, count) => ({ count })),
    [lastRequest],
  )
  const topUsd = props.topUsd ?? Math.max(...lines.map(({ usd }) => usd[lastRequest] ?? 0))

  function tooltip({ label: count }: { label?: unknown }): ReactNode {
    const rows = lines.map(({ label, color, usd }) => ({
      label,
      value: formatMoney({ usd: usd[Number(count)] ?? null, isEstimated: true, isPartial: false }),
      mark: <Swatch color={color} />,
    }))
    return <ChartTooltip title={`${axisLabel}: ${formatCount(Number(count))}`} rows={rows} />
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
      <Tooltip {...TOOLTIP} content={tooltip} />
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
      <Crossings crossings={crossings.filter(({ requestCount }) => requestCount <= lastRequest)} />
    </LineChart>
  )
}

/** Each line's name at its end, moved down as far as it takes to clear the one above. */
function EndLabels({ lines, lastRequest }: Pick<RunningCostChartProps, 'lines' | 'lastRequest'>): ReactNode {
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

function Crossings({ crossings }: { crossings: Crossing[] }): ReactNode {
  const [xOf, yOf, plot] = [useXAxisScale(), useYAxisScale(), usePlotArea()]
  if (!xOf || !yOf || !plot) return null
  return crossings.map(({ requestCount, usd, color, label }) => {
    const [x = 0, y = 0] = [xOf(requestCount), yOf(usd)]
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
