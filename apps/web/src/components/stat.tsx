import type { ReactNode } from 'react'
import { Explain } from './explain.tsx'
import { Swatch } from './legend.tsx'

/** A row of `Stat`s: two abreast on a phone, and all in one line from a tablet up. */
export function Stats({ children }: { children: ReactNode }): ReactNode {
  return (
    <dl className="grid grid-cols-2 gap-4 md:auto-cols-fr md:grid-flow-col md:grid-cols-none md:gap-6 md:*:not-first:border-l md:*:not-first:pl-6">
      {children}
    </dl>
  )
}

type StatProps = { label: ReactNode; color?: string; topic?: string; note?: ReactNode; children: ReactNode }

/** A figure under its label. `color` ties it to a series of the chart, and `topic` links the label to a formula. */
export function Stat({ label, color, topic, note, children }: StatProps): ReactNode {
  return (
    <div className="min-w-0">
      <dt className="text-xs text-muted">
        {color && <Swatch color={color} />}
        {color && ' '}
        {label}
        {topic && <Explain topic={topic} />}
      </dt>
      <dd className="mt-1 text-xl font-semibold tabular-nums">{children}</dd>
      {note && <dd className="mt-1 text-xs text-muted">{note}</dd>}
    </div>
  )
}
