import type { MarkKind } from '@tidemark/contract/pages/enums'
import type { ReactNode } from 'react'

export const MARK_NAMES: Record<MarkKind, string> = {
  commit: 'Commit',
  failure: 'Failed call',
  microcompaction: 'Microcompaction',
}

/** A mark's shape, drawn around the origin. */
export function MarkShape({ kind }: { kind: MarkKind }): ReactNode {
  if (kind === 'commit') return <rect x={-3.5} y={-3.5} width={7} height={7} rx={1} className="fill-ink" />
  if (kind === 'microcompaction') return <path d="M-4-3.5h8l-4 7z" className="fill-round" />
  return <path d="M-3-3l6 6M3-3l-6 6" strokeWidth={1.5} strokeLinecap="round" className="stroke-failure" />
}

export function MarkIcon({ kind }: { kind: MarkKind }): ReactNode {
  return (
    <svg aria-hidden width={12} height={12} viewBox="-6 -6 12 12" className="shrink-0">
      <MarkShape kind={kind} />
    </svg>
  )
}
