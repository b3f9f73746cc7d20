import { countOf, formatCount, formatShare } from '@tidemark/contract/format'
import type { Survival, Tally } from '@tidemark/contract/memory'
import { totalOf } from '@tidemark/contract/memory-words'
import type { ReactNode } from 'react'
import { Card } from '../../components/card.tsx'
import { FigureLink } from '../../components/figure-link.tsx'
import { Figure, Hinted, Unknown } from '../../components/figure.tsx'
import { type Column, Table } from '../../components/table.tsx'
import { FateBar } from '../../ledger/fate-marks.tsx'

function shareColumn(fate: keyof Tally, header: string): Column<Survival> {
  return {
    header,
    isNumeric: true,
    cell: ({ selection, tally }) => (
      <FigureLink to="/facts" search={{ ...selection, fate }}>
        <Figure value={tally[fate] / totalOf(tally)} unit="share" isEstimated />
      </FigureLink>
    ),
  }
}

const COLUMNS: Column<Survival>[] = [
  { header: 'Fates', className: 'w-full', cell: ({ tally }) => <FateBar tally={tally} /> },
  shareColumn('kept', 'Kept'),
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
  { ...shareColumn('dropped', 'Not found'), className: 'max-sm:hidden' },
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
