import type { CauseTotal } from '@tidemark/contract/pages/rebuilds'
import { REBUILD_CAUSE_WORDS } from '@tidemark/contract/words/cost'
import { countOf, formatCount } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { Card } from '../../components/card.tsx'
import { SessionCell } from '../../components/session-cell.tsx'
import { type Column, numberColumn, Table } from '../../components/table.tsx'
import { Quantity } from './quantity.tsx'
import { useListUnit } from './use-cost.ts'

type Row = Pick<CauseTotal, 'rebuildCount' | 'cost'> & { key: string; name: ReactNode }

const COLUMNS: Column<Row>[] = [
  { header: 'Session', className: 'w-full', cell: ({ name }) => name },
  numberColumn('Rebuilds', ({ rebuildCount }) => formatCount(rebuildCount)),
  numberColumn({ header: 'Cost', className: 'min-w-16' }, ({ cost }) => <Quantity amount={cost} />),
]

/** One cause of rebuilds: its remedy, and the sessions that paid for it. */
export function CauseCard({ cause, rebuildCount, cost, sessions }: CauseTotal): ReactNode {
  const { label, remedy } = REBUILD_CAUSE_WORDS[cause]
  const { costliest, others } = sessions[useListUnit() === 'tokens' ? 'tokens' : 'usd']
  const rows: Row[] = costliest.map((session) => ({
    ...session,
    key: `${session.agent} ${session.sessionId}`,
    name: <SessionCell session={session} />,
  }))
  if (others.sessionCount > 0)
    rows.push({ ...others, key: 'others', name: countOf(others.sessionCount, 'other session') })
  if (rows.length > 1) rows.push({ key: 'total', name: 'Total', rebuildCount, cost })
  return (
    <Card title={label}>
      <p className="mb-4 rounded-lg bg-wash p-4">
        <b className="font-semibold">What to do:</b> {remedy}
      </p>
      <Table
        label="Sessions"
        columns={COLUMNS}
        rows={rows}
        rowKey={({ key }) => key}
        rowClassName={({ key }) => (key === 'total' ? 'font-semibold' : '')}
      />
    </Card>
  )
}
