import type { ReactNode } from 'react'

/** A filter that only a link can set. */
export function FilterChip({ label, onRemove }: { label: string; onRemove: () => void }): ReactNode {
  return (
    <button
      type="button"
      aria-label={`Remove the filter: ${label}`}
      className="control max-w-full gap-1 rounded-full px-3"
      onClick={onRemove}
    >
      <span className="truncate">{label}</span> <span className="text-muted">×</span>
    </button>
  )
}
