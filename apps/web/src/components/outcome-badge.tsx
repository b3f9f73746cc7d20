import { OUTCOMES, type Outcome } from '@tidemark/contract/v1/enums'
import type { ReactNode } from 'react'
import { Hinted, Unknown } from './figure.tsx'

export const RUNGS: Record<Outcome, { label: string; meaning: string }> = {
  none: { label: 'None', meaning: 'No evidence of a result' },
  claimed: { label: 'Claimed', meaning: 'The agent said that it was done' },
  changed: { label: 'Changed', meaning: 'A file was edited' },
  verified: { label: 'Verified', meaning: 'Tests or a build passed' },
  committed: { label: 'Committed', meaning: 'A commit succeeded' },
  shipped: { label: 'Shipped', meaning: 'A push, pull request or deploy succeeded' },
}

type OutcomeBadgeProps = { outcome: Outcome | null; reason?: string }

export function OutcomeBadge({ outcome, reason = 'not analysed yet' }: OutcomeBadgeProps): ReactNode {
  if (outcome === null) return <Unknown reason={reason} />
  const height = OUTCOMES.indexOf(outcome)
  return (
    <Hinted hint={RUNGS[outcome].meaning}>
      <svg aria-hidden width={19} height={12} className="mr-2 inline align-baseline">
        {OUTCOMES.slice(1).map((rung, step) => (
          <rect
            key={rung}
            x={step * 4}
            y={8 - step * 2}
            width={3}
            height={4 + step * 2}
            rx={1}
            className={step < height ? 'fill-muted' : 'fill-line'}
          />
        ))}
      </svg>
      {RUNGS[outcome].label}
    </Hinted>
  )
}
