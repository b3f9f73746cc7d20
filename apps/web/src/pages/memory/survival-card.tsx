import { countOf, formatCount, formatShare } from '@tidemark/contract/format'
import type { Survival } from '@tidemark/contract/memory'
import { keptShareOf, totalOf } from '@tidemark/contract/memory-words'
import type { ReactNode } from 'react'
import { Card } from '../../components/card.tsx'
import { FigureLink } from '../../components/figure-link.tsx'
import { Figure, Hinted, Unknown } from '../../components/figure.tsx'
import { type Column, Table } from '../../components/table.tsx'
import { FateBar } from '../../ledger/fate-marks.tsx'

const COLUMNS: Column<Survival>[] = [
  { header: 'Fates', className: 'w-full', cell: ({ tally }) => <FateBar tally={tally} /> },
  {
    header: 'Kept',
    isNumeric: true,
    cell: ({ selection, tally }) => (
      <FigureLink to="/facts" search={{ ...selection, fate: 'kept' }}>
        <Figure value={keptShareOf(tally)} unit="share" isEstimated />
      </FigureLink>
    ),
  },
  {
    header: '95% range',
    isNumeric: true,
    className: 'text-muted max-sm:hidden',
    cell: ({ interval }) =>
      interval ? (
        `${formatShare(interval.low)}–${formatShare(interval.high)}`
      ) : (
        <Unknown reason="it takes three sessions to tell" />
      ),
  },
  {
    header: 'Not found',
    isNumeric: true,
    className: 'max-sm:hidden',
    cell: ({ selection, tally }) => (
      <FigureLink to="/facts" search={{ ...selection, fate: 'dropped' }}>
        ~{formatCount(tally.dropped)}
      </FigureLink>
    ),
  },
  {
    header: 'Facts',
    isNumeric: true,
    className: 'text-muted',
    cell: ({ tally, roundCount }) => (
      <Hinted hint={`From ${countOf(roundCount, 'round')}`}>{formatCount(totalOf(tally))}</Hinted>
    ),
  },
]

type SurvivalCardProps = {
  title: string
  note: ReactNode
  header: string
  rows: Survival[]
  actions?: ReactNode
}

export function SurvivalCard({ title, note, header, rows, actions }: SurvivalCardProps): ReactNode {
  const label: Column<Survival> = {
    header,
    className: 'sm:whitespace-nowrap max-sm:min-w-28',
    cell: (row) => row.label,
  }
  return (
    <Card title={title} note={note} actions={actions}>
      <Table label={title} columns={[label, ...COLUMNS]} rows={rows} rowKey={(row) => row.label} />
    </Card>
  )
}
