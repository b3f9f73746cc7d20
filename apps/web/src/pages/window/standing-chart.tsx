import type { ProjectStanding } from '@tidemark/contract/pages/window'
import { formatTokens } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { CartesianGrid, Line, LineChart, XAxis, YAxis } from 'recharts'
import { COLORS, ESTIMATE_DASH, GRID, Y_AXIS } from '../../charts/chart-style.ts'
import { ChartTooltip, type Reading } from '../../charts/chart-tooltip.tsx'
import { dayAxis, formatDayNumber, toDayNumber } from '../../charts/day-axis.ts'

export function StandingChart({ days }: Pick<ProjectStanding, 'days'>): ReactNode {
  const data = days.map(({ day, tokens }) => ({ dayNumber: toDayNumber(day), tokens }))
  function read(day: number): Reading | undefined {
    const point = data.find(({ dayNumber }) => dayNumber === day)
    if (!point) return undefined
    const rows = [{ label: 'Median tokens', value: `~${formatTokens(point.tokens)}` }]
    return { title: formatDayNumber(day), rows }
  }
  return (
    <LineChart
      responsive
      aria-label="Standing config by day, in tokens. Arrow keys move between days."
      data={data}
      margin={{ top: 16, right: 16, bottom: 0, left: 0 }}
      style={{ width: '100%', height: 150 }}
    >
      <CartesianGrid {...GRID} />
      <XAxis {...dayAxis(data[0]?.dayNumber ?? 0, data.at(-1)?.dayNumber ?? 0)} />
      <YAxis {...Y_AXIS} width={40} tickCount={4} niceTicks="snap125" tickFormatter={formatTokens} />
      <ChartTooltip read={read} />
      <Line
        dataKey="tokens"
        stroke={COLORS.context}
        strokeDasharray={ESTIMATE_DASH}
        dot={{ r: 2.5, fill: COLORS.context, strokeWidth: 0 }}
        isAnimationActive={false}
      />
    </LineChart>
  )
}
