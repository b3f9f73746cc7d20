import type { BillPart, BillParts } from '@tidemark/contract/pages/cost'
import type { ReactNode } from 'react'
import { Card } from '../../components/card.tsx'
import { Explain } from '../../components/explain.tsx'
import { amountOf, Quantity, useSize } from './quantity.tsx'

/** Recorded is solid, and estimated is dashed. */
const PARTS: { key: BillPart; topic: string; label: string; note: string; look: string }[] = [
  {
    key: 'summarisingRecorded',
    topic: 'summarising-call',
    label: 'Summarising, recorded',
    note: 'Already in your spend',
    look: 'bg-round',
  },
  {
    key: 'summarisingEstimated',
    topic: 'summarising-call',
    label: 'Summarising, estimated',
    note: 'Not in the transcripts, so on top of your spend',
    look: 'border border-dashed border-round bg-round/30',
  },
  {
    key: 'rebuild',
    topic: 'rebuild-premium',
    label: 'Rebuilding the cache',
    note: 'Beyond what continuing would have cost',
    look: 'border border-dashed border-cache-miss bg-cache-miss-soft',
  },
  {
    key: 'reread',
    topic: 're-reading',
    label: 'Reading files again',
    note: 'At most: some would have been read anyway',
    look: 'border border-dashed border-context bg-context/25',
  },
]

export function PartsCard({ total }: { total: BillParts }): ReactNode {
  const sizeOf = useSize()
  const largest = Math.max(...PARTS.map(({ key }) => sizeOf(amountOf(total, key)))) || 1
  return (
    <Card title="What you pay for">
      <dl>
        {PARTS.map(({ key, topic, label, note, look }) => {
          const amount = amountOf(total, key)
          return (
            <div
              key={key}
              className="grid items-center gap-x-6 gap-y-2 border-t py-2 last:pb-0 md:grid-cols-[20rem_1fr]"
            >
              <dt>
                {label}
                <Explain topic={topic} />
                <div className="text-xs text-muted">{note}</div>
              </dt>
              <dd className="flex items-center gap-4">
                <div className="h-4 grow">
                  {sizeOf(amount) > 0 && (
                    <div
                      className={`h-full min-w-0.5 rounded-xs ${look}`}
                      style={{ width: `${(sizeOf(amount) / largest) * 100}%` }}
                    />
                  )}
                </div>
                <span className="w-16 text-right font-semibold">
                  <Quantity amount={amount} />
                </span>
              </dd>
            </div>
          )
        })}
      </dl>
    </Card>
  )
}
