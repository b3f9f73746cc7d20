import type { ReactNode } from 'react'
import { Figure, fieldOf, MoneyFigure, moneyOf } from '../../../components/figure.tsx'
import { PaybackFigure } from '../../rounds/payback-figure.tsx'
import type { LaneRound } from './lane-round.ts'

export type RoundFigure = { label: string; topic?: string; show: (round: LaneRound) => ReactNode }

/** A round's figures, as both its row and its card show them. */
export const FIGURES = {
  before: {
    label: 'Context before',
    show: (round) => <Figure {...fieldOf(round, 'contextBeforeTokens')} unit="tokens" />,
  },
  reported: {
    label: 'Before, by the client’s count',
    show: (round) => <Figure {...fieldOf(round, 'reportedPreTokens')} unit="tokens" />,
  },
  after: {
    label: 'Context after',
    show: (round) => <Figure {...fieldOf(round, 'contextAfterTokens')} unit="tokens" />,
  },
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
  segment: {
    label: 'Summarised',
    show: (round) => <Figure {...fieldOf(round, 'segmentBytes')} unit="bytes" />,
  },
  summary: { label: 'Summary', show: (round) => <Figure {...fieldOf(round, 'summaryBytes')} unit="bytes" /> },
  survived: {
    label: 'Bytes survived',
    show: ({ survivedShare, unknown }) => (
      <Figure value={survivedShare} unit="share" reason={unknown.summaryBytes ?? unknown.segmentBytes} />
    ),
  },
  summarising: {
    label: 'Writing the summary',
    topic: 'summarising-call',
    show: (round) => <MoneyFigure {...moneyOf(round, 'summarisingUsd')} />,
  },
  rebuild: {
    label: 'Rebuilding the cache',
    topic: 'rebuild-premium',
    show: (round) => <MoneyFigure {...moneyOf(round, 'rebuildUsd')} />,
  },
  reread: {
    label: 'Re-reading',
    topic: 're-reading',
    show: (round) => <MoneyFigure {...moneyOf(round, 'rereadUsd')} />,
  },
  bill: {
    label: 'Cost',
    topic: 'cost-of-a-compaction',
    show: ({ bill, unknown }) => <MoneyFigure money={bill} reason={unknown.summarisingUsd} />,
  },
  breakEven: { label: 'Paid back after', show: (round) => <PaybackFigure round={round} /> },
} satisfies Record<string, RoundFigure>
