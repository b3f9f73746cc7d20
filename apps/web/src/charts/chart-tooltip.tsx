import type { ReactNode } from 'react'
import { Tooltip, type TooltipProps } from 'recharts'
import { type KeyItem, Swatch } from '../components/legend.tsx'
import { COLORS } from './chart-style.ts'

const TOOLTIP = { isAnimationActive: false, cursor: { stroke: COLORS.rest }, wrapperStyle: { zIndex: 10 } }

/** What a chart says about one place on its x axis. */
export type Reading = { title: string; rows: (KeyItem & { value: string })[] }

export function ReadingBox({ title, rows }: Reading): ReactNode {
  return (
    <output className="block max-w-64 min-w-40 rounded-md border border-rest/50 bg-card p-2 text-xs">
      <span className="block font-semibold">{title}</span>
      {rows.map(({ label, value, color, mark }) => (
        <span key={label} className="mt-1 flex items-center gap-2">
          {color ? <Swatch color={color} /> : mark}
          <span className="grow pr-2 text-muted">{label}</span>
          <span className="tabular-nums">{value}</span>
        </span>
      ))}
    </output>
  )
}

type ChartTooltipProps = Pick<TooltipProps, 'cursor' | 'filterNull'> & {
  read: (x: number) => Reading | undefined
}

/** The tooltip of a Recharts chart. */
export function ChartTooltip({ read, ...options }: ChartTooltipProps): ReactNode {
  function content({ label }: { label?: unknown }): ReactNode {
    const reading = read(Number(label))
    return reading && <ReadingBox {...reading} />
  }
  return <Tooltip {...TOOLTIP} {...options} content={content} />
}
