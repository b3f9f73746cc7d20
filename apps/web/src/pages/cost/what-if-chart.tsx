import type { ThresholdRow, WhatIf } from '@tidemark/contract/pages/what-if'
import { formatCount, formatShare, formatTokens } from '@tidemark/contract/words/format'
import { scaleLinear } from 'd3-scale'
import type { ReactElement, ReactNode } from 'react'
import {
  Bar,
  BarChart,
  CartesianGrid,
  Line,
  LineChart,
  ReferenceArea,
  ReferenceLine,
  XAxis,
  YAxis,
} from 'recharts'
import { COLORS, ESTIMATE_DASH, GRID, X_AXIS, Y_AXIS } from '../../charts/chart-style.ts'
import { ChartTooltip, type Reading } from '../../charts/chart-tooltip.tsx'
import { Legend } from '../../components/legend.tsx'

const MARGIN = { top: 24, right: 0, bottom: 0, left: 0 }
const STEP_COUNT = 4
const HEAVY_DASH = '1 4'

export function describeChange(change: number): string {
  return change === 0 ? 'the same' : `~${formatShare(Math.abs(change))} ${change < 0 ? 'less' : 'more'}`
}

function formatChange(change: number): string {
  const rounded = Math.round(change * 1000) / 1000
  return `${rounded > 0 ? '+' : ''}${formatShare(rounded)}`
}

function LineMark({ color, dash }: { color: string; dash: string }): ReactNode {
  return (
    <svg aria-hidden width={18} height={2}>
      <line x2={18} y1={1} y2={1} stroke={color} strokeWidth={2} strokeDasharray={dash} />
    </svg>
  )
}

type TickProps = { x: number | string; y: number | string; payload: { value: unknown } }
type WhatIfChartProps = { whatIf: WhatIf; chosen: ThresholdRow; onChoose: (row: ThresholdRow) => void }

/** Cost above and rounds below, over the same thresholds. */
export function WhatIfChart({ whatIf, chosen, onChoose }: WhatIfChartProps): ReactNode {
  const { thresholds, current, heavyRereadFactor } = whatIf
  const changes = thresholds.flatMap(({ change, heavyChange }) => [change, heavyChange])
  const changeScale = scaleLinear()
    .domain([Math.min(...changes, 0), Math.max(...changes, 0.01)])
    .nice(STEP_COUNT)
  const hasSecondLine = thresholds.some(({ isBelowFloor }) => isBelowFloor)
  const rowAt = (tokens: unknown): ThresholdRow | undefined =>
    thresholds.find(({ thresholdTokens }) => thresholdTokens === tokens)
  const heavyLabel = `With ${heavyRereadFactor} times the re-reading`

  function read(tokens: number): Reading | undefined {
    const row = rowAt(tokens)
    if (!row) return undefined
    const rows = [
      { label: 'Input cost', value: describeChange(row.change) },
      { label: heavyLabel, value: describeChange(row.heavyChange) },
      { label: 'Compactions', value: `~${formatCount(row.roundCount)}` },
      { label: 'Compacted three times', value: `~${formatShare(row.thirdRoundShare)}` },
    ]
    return { title: `At ${formatTokens(tokens)} tokens`, rows }
  }

  function tick({ x, y, payload }: TickProps): ReactElement {
    const row = rowAt(payload.value)
    return (
      <text {...X_AXIS.tick} x={x} y={y} textAnchor="middle">
        <tspan dy="0.7em" className="fill-ink">
          {formatTokens(row?.thresholdTokens ?? null)}
        </tspan>
        <tspan x={x} dy="1.3em">
          {row?.isBelowFloor && 'too low'}
        </tspan>
      </text>
    )
  }

  const shared = {
    responsive: true,
    data: thresholds,
    margin: MARGIN,
    onClick({ activeLabel }: { activeLabel?: unknown }): void {
      onChoose(rowAt(activeLabel) ?? chosen)
    },
  }
  const highlight = (
    <ReferenceArea
      x1={chosen.thresholdTokens}
      x2={chosen.thresholdTokens}
      fill={COLORS.rest}
      fillOpacity={0.12}
    />
  )
  const line = { strokeWidth: 2, activeDot: false, isAnimationActive: false }
  return (
    <div className="min-w-0">
      <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-1">
        <h3 className="text-xs text-muted">Input cost, against your sessions as they were</h3>
        <Legend
          items={[
            { label: 'Usual re-reading', mark: <LineMark color={COLORS.context} dash={ESTIMATE_DASH} /> },
            { label: heavyLabel, mark: <LineMark color={COLORS.muted} dash={HEAVY_DASH} /> },
          ]}
        />
      </div>
      <LineChart
        {...shared}
        aria-label="Input cost by threshold"
        style={{ width: '100%', height: 230, cursor: 'pointer' }}
      >
        <CartesianGrid {...GRID} syncWithTicks />
        <XAxis dataKey="thresholdTokens" scale="band" height={8} tick={false} axisLine={false} />
        <YAxis
          {...Y_AXIS}
          domain={changeScale.domain()}
          ticks={changeScale.ticks(STEP_COUNT)}
          interval={0}
          tickFormatter={formatChange}
        />
        <ChartTooltip read={read} cursor={false} />
        {highlight}
        <ReferenceLine y={0} stroke={COLORS.rest} />
        <Line
          {...line}
          dataKey="heavyChange"
          stroke={COLORS.muted}
          strokeDasharray={HEAVY_DASH}
          strokeLinecap="round"
          dot={false}
        />
        <Line
          {...line}
          dataKey="change"
          stroke={COLORS.context}
          strokeDasharray={ESTIMATE_DASH}
          dot={{ r: 3, fill: COLORS.context, strokeWidth: 0 }}
        />
      </LineChart>
      <h3 className="mt-4 text-xs text-muted">
        Compactions, against ~{formatCount(current.roundCount)} as they were
      </h3>
      <BarChart
        {...shared}
        aria-label="Compactions by threshold"
        style={{ width: '100%', height: 180, cursor: 'pointer' }}
      >
        <XAxis
          {...X_AXIS}
          dataKey="thresholdTokens"
          tickFormatter={formatTokens}
          tick={tick}
          minTickGap={4}
          interval="equidistantPreserveStart"
          height={hasSecondLine ? 60 : 44}
          label={{ ...X_AXIS.tick, value: 'Threshold, in tokens', position: 'insideBottom' }}
        />
        <YAxis {...Y_AXIS} tick={false} domain={[0, 'dataMax']} />
        <ChartTooltip read={read} cursor={false} />
        {highlight}
        <Bar
          dataKey="roundCount"
          fill={COLORS.roundSoft}
          maxBarSize={24}
          minPointSize={1}
          isAnimationActive={false}
          label={{ ...X_AXIS.tick, position: 'top' }}
        />
      </BarChart>
    </div>
  )
}
