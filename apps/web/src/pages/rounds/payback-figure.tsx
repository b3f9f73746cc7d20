import type { BilledRound } from '@tidemark/contract/pages/rounds'
import { countOf } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { Hinted, Unknown } from '../../components/figure.tsx'

/** How soon a round paid back, or that it did not. */
export function PaybackFigure({ round: { payback, unknown } }: { round: BilledRound }): ReactNode {
  const reason = unknown.breakEvenRequests ?? 'not recorded'
  if (!payback) return <Unknown reason={reason} />
  if (payback.breakEvenRequests !== null) return `~${countOf(payback.breakEvenRequests, 'request')}`
  return (
    <Hinted hint={reason}>
      <span className="cursor-help text-muted">
        {payback.moreRequests === null ? 'never' : 'not reached'}
      </span>
    </Hinted>
  )
}
