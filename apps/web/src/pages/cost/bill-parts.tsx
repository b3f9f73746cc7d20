import type { BillPart } from '@tidemark/contract/cost'
import type { ReactNode } from 'react'

type Part = {
  key: BillPart
  topic: string
  label: string
  explanation: string
  /** Recorded is solid, and estimated is dashed. */
  look: string
}

export const BILL_PARTS: Part[] = [
  {
    key: 'summarisingRecorded',
    topic: 'summarising-call',
    label: 'Summarising, recorded',
    explanation: 'Calls that the transcripts hold. Already part of the spend.',
    look: 'bg-round',
  },
  {
    key: 'summarisingEstimated',
    topic: 'summarising-call',
    label: 'Summarising, estimated',
    explanation: 'What they leave out, from the size of context and summary. On top of the spend.',
    look: 'border border-dashed border-round bg-round/30',
  },
  {
    key: 'rebuild',
    topic: 'rebuild-premium',
    label: 'Rebuild premium',
    explanation: 'The next request’s cost over carrying on.',
    look: 'border border-dashed border-cache-miss bg-cache-miss-soft',
  },
  {
    key: 'reread',
    topic: 're-reading',
    label: 'Re-reading',
    explanation: 'Files that the agent had to read again after a round. An upper bound.',
    look: 'border border-dashed border-context bg-context/25',
  },
]

export function PartSwatch({ look }: { look: string }): ReactNode {
  return <span aria-hidden className={`inline-block size-2.5 shrink-0 rounded-xs ${look}`} />
}

export type Piece = { size: number; look: string }

/** The length of the longest of some bars. */
export function reachOf(bars: Piece[][]): number {
  return Math.max(0, ...bars.map((pieces) => pieces.reduce((sum, { size }) => sum + size, 0)))
}

export function BillBar({
  pieces,
  reach,
  className,
}: {
  pieces: Piece[]
  reach: number
  className: string
}): ReactNode {
  return (
    <div aria-hidden className={`flex ${className}`}>
      <div className="-my-1 flex flex-1 gap-px border-l border-rest py-1">
        {pieces
          .filter(({ size }) => size > 0)
          .map(({ size, look }) => (
            <span
              key={look}
              className={`min-w-0.5 rounded-xs ${look}`}
              style={{ width: `${(size / reach) * 100}%` }}
            />
          ))}
      </div>
    </div>
  )
}
