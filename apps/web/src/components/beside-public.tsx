import type { BesidePublic, TypicalRound } from '@tidemark/contract/pages/typical'
import type { Measure } from '@tidemark/contract/v1/enums'
import { abridgeChange, PUBLIC_CAUTION } from '@tidemark/contract/words/change'
import { countOf } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { useReport } from '../api/use-api.ts'
import { Card } from './card.tsx'
import { Figure } from './figure.tsx'
import { Loaded } from './states.tsx'
import { type Column, numberColumn, Table } from './table.tsx'

type Row = { label: string; cell: (typical: TypicalRound) => ReactNode }

const changeIn =
  (measure: Measure): Row['cell'] =>
  ({ changes }) => {
    const change = changes.find((candidate) => candidate.measure === measure)
    return (change && abridgeChange(change)) ?? <span className="text-muted">Too few to tell</span>
  }

const ROWS: Row[] = [
  {
    label: 'Context before',
    cell: (typical) => <Figure value={typical.contextBeforeTokens} unit="tokens" />,
  },
  {
    label: 'Context after',
    cell: (typical) => (
      <Figure value={typical.contextAfterTokens} unit="tokens" reason="no request has followed" />
    ),
  },
  {
    label: 'Cost in tokens, cached included',
    cell: (typical) => (
      <Figure value={typical.costTokens} unit="tokens" isEstimated reason="a part of it is not recorded" />
    ),
  },
  {
    label: 'User messages dropped',
    cell: (typical) => (
      <Figure
        value={typical.droppedMessageShare}
        unit="share"
        isEstimated
        reason="no summary could be checked"
      />
    ),
  },
  { label: 'File revisits just after', cell: changeIn('rereads') },
  { label: 'Tool errors just after', cell: changeIn('errors') },
]

function listColumns({ yours, public: others }: BesidePublic): Column<Row>[] {
  const columnOf = (header: string, typical: TypicalRound): Column<Row> =>
    numberColumn(header, ({ cell }) => cell(typical))
  return [
    { header: 'Per compaction', cell: ({ label }) => label },
    ...(yours ? [columnOf('Yours', yours)] : []),
    columnOf('Public', others),
  ]
}

function describeSamples({ yours, public: others }: BesidePublic): string {
  const count = ({ roundCount, agentName }: TypicalRound): string =>
    countOf(roundCount, `${agentName} compaction`)
  return `Yours: ${yours ? count(yours) : 'none yet'}. Public: ${count(others)}. ${PUBLIC_CAUTION}`
}

/** The user's typical compaction, within the filters, beside that of public sessions. */
export function BesidePublicCard(): ReactNode {
  const query = useReport<BesidePublic>('typical')
  return (
    <Card title="What typical looks like">
      <Loaded query={query} what="the typical figures" height={280}>
        {(answer) => (
          <>
            <Table label="Typical figures" columns={listColumns(answer)} rows={ROWS} />
            <p className="border-t pt-3 text-xs text-muted">{describeSamples(answer)}</p>
          </>
        )}
      </Loaded>
    </Card>
  )
}
