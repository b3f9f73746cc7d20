import type { Sources } from '@tidemark/contract/pages/sources'
import type { ReactNode } from 'react'
import { Figure } from '../../components/figure.tsx'
import { type Column, Table } from '../../components/table.tsx'

const COLUMNS: Column<Sources['unknownRecords'][number]>[] = [
  { header: 'Type', cell: ({ type }) => <code className="text-xs wrap-anywhere">{type}</code> },
  { header: 'Agent', cell: ({ agentName }) => agentName },
  { header: 'Records', isNumeric: true, cell: ({ count }) => <Figure value={count} unit="count" /> },
  { header: 'Files', isNumeric: true, cell: ({ fileCount }) => <Figure value={fileCount} unit="count" /> },
]

export function UnknownRecordsSection({ unknownRecords }: Sources): ReactNode {
  return (
    <>
      <Table
        label="Unknown record types"
        columns={COLUMNS}
        rows={unknownRecords}
        rowKey={({ agentName, type }) => `${agentName} ${type}`}
      />
      <p className="text-xs text-muted">
        Counted, but not interpreted. They usually come from a client that is newer than this Tidemark.
      </p>
    </>
  )
}
