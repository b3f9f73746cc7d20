import type { BilledRound } from '@tidemark/contract/pages/rounds'
import { countOf } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { Figure, fieldOf, Hinted, MoneyFigure, moneyOf, Unknown } from '../../components/figure.tsx'

export type RoundFigure = { label: string; topic?: string; show: (round: BilledRound) => ReactNode }

type FieldIn<Unit extends string> = Extract<keyof BilledRound, `${string}${Unit}`>

function size(label: string, field: FieldIn<'Tokens' | 'Bytes'>, unit: 'tokens' | 'bytes'): RoundFigure {
  return { label, show: (round) => <Figure {...fieldOf(round, field)} unit={unit} /> }
}

function billPart(label: string, field: FieldIn<'Usd'>, topic: string): RoundFigure {
  return { label, topic, show: (round) => <MoneyFigure {...moneyOf(round, field)} /> }
}

/** A round's figures, as its card and every table of rounds show them. */
export const FIGURES = {
  before: size('Context before', 'contextBeforeTokens', 'tokens'),
  reported: size('Before, by the client’s count', 'reportedPreTokens', 'tokens'),
  after: size('Context after', 'contextAfterTokens', 'tokens'),
  kept: {
    label: 'Tokens kept',
    show: ({ keptShare, unknown }) => (
      <Figure
        value={keptShare}
        unit="share"
        reason={unknown.contextAfterTokens ?? unknown.contextBeforeTokens}
      />
    ),
  },
  segment: size('Summarised', 'segmentBytes', 'bytes'),
  summary: size('Summary', 'summaryBytes', 'bytes'),
  survived: {
    label: 'Bytes survived',
    show: ({ survivedShare, unknown }) => (
      <Figure value={survivedShare} unit="share" reason={unknown.summaryBytes ?? unknown.segmentBytes} />
    ),
  },
  summarising: billPart('Writing the summary', 'summarisingUsd', 'summarising-call'),
  rebuild: billPart('Rebuilding the cache', 'rebuildUsd', 'rebuild-premium'),
  reread: billPart('Re-reading', 'rereadUsd', 're-reading'),
  bill: {
    label: 'Cost',
    topic: 'cost-of-a-compaction',
    show: ({ bill, unknown }) => <MoneyFigure money={bill} reason={unknown.summarisingUsd} />,
  },
  breakEven: { label: 'Paid back after', show: (round) => <PaybackFigure round={round} /> },
} satisfies Record<string, RoundFigure>

/** How soon a round paid back, or that it did not. */
function PaybackFigure({ round: { payback, unknown } }: { round: BilledRound }): ReactNode {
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
