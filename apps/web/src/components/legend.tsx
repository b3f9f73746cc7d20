import type { ReactNode } from 'react'

export function Swatch({ color }: { color: string }): ReactNode {
  return (
    <span aria-hidden className="inline-block size-2.5 shrink-0 rounded-xs" style={{ background: color }} />
  )
}

/** A name after a swatch of its `color`, or after a `mark` of its own. */
export type KeyItem = { label: string; color?: string; mark?: ReactNode }

export function Legend({ items }: { items: readonly KeyItem[] }): ReactNode {
  return (
    <ul className="flex flex-wrap gap-x-4 gap-y-1 text-xs text-muted">
      {items.map(({ label, color, mark }) => (
        <li key={label} className="flex items-center gap-1.5">
          {color ? <Swatch color={color} /> : mark}
          {label}
        </li>
      ))}
    </ul>
  )
}
