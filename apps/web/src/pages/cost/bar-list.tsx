import type { ReactNode } from 'react'
import { BillBar, type Piece, reachOf } from './bill-parts.tsx'

export type BarRow = { key: string; label: ReactNode; note: ReactNode; pieces: Piece[]; figure: ReactNode }

/** Labelled bars on one scale, each with its figure. */
export function BarList({ rows, isLeading = false }: { rows: BarRow[]; isLeading?: boolean }): ReactNode {
  const reach = reachOf(rows.map(({ pieces }) => pieces))
  return (
    <dl>
      {rows.map(({ key, label, note, pieces, figure }) => (
        <div
          key={key}
          className={`grid items-center gap-x-6 gap-y-2 border-t py-2 last:pb-0 ${isLeading ? 'md:grid-cols-[28rem_1fr]' : 'md:grid-cols-2'}`}
        >
          <dt>
            {label}
            <div className="text-xs text-muted">{note}</div>
          </dt>
          <dd className="flex items-center gap-4">
            <BillBar pieces={pieces} reach={reach} className={`grow ${isLeading ? 'h-6' : 'h-3'}`} />
            <span className="w-20 text-right font-semibold">{figure}</span>
          </dd>
        </div>
      ))}
    </dl>
  )
}
