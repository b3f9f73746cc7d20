import type { Survival } from '@tidemark/contract/pages/memory'
import { countOf, formatCount, formatShare } from '@tidemark/contract/words/format'
import { keptShareOf, totalOf } from '@tidemark/contract/words/memory'
import type { ReactNode } from 'react'
import { Hinted } from '../../components/figure.tsx'
import { FigureLink } from '../../components/figure-link.tsx'
import { type Column, numberColumn, Table } from '../../components/table.tsx'
import { FateBar } from '../../quotations/fate-marks.tsx'

function describeEvidence({ tally, roundCount, interval }: Survival): string {
  const range = interval ? `. Probably ${formatShare(interval.low)} to ${formatShare(interval.high)}` : ''
  return `~${formatCount(tally.kept)} of ${formatCount(totalOf(tally))}, in ${countOf(roundCount, 'compaction')}${range}`
}

const COLUMNS: Column<Survival>[] = [
  { header: 'Share', className: 'w-full', cell: ({ tally }) => <FateBar tally={tally} /> },
  numberColumn('Kept', (row) => (
    <FigureLink to="/facts" search={{ ...row.selection, fate: 'kept' }}>
      <Hinted hint={describeEvidence(row)}>~{formatShare(keptShareOf(row.tally))}</Hinted>
    </FigureLink>
  )),
  numberColumn({ header: 'Not found', className: 'max-sm:hidden' }, ({ selection, tally }) => (
    <FigureLink to="/facts" search={{ ...selection, fate: 'dropped' }}>
      ~{formatCount(tally.dropped)}
    </FigureLink>
  )),
]

export function SurvivalTable({ header, rows }: { header: string; rows: Survival[] }): ReactNode {
  const label: Column<Survival> = {
    header,
    className: 'sm:whitespace-nowrap max-sm:min-w-28',
    cell: (row) => row.label,
  }
  return (
    <Table
      label={`Kept, by ${header.toLowerCase()}`}
      columns={[label, ...COLUMNS]}
      rows={rows}
      rowKey={(row) => row.label}
    />
  )
}
