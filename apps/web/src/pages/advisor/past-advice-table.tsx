import type { PastAdvice } from '@tidemark/contract/pages/advisor'
import type { ReactNode } from 'react'
import { formatDateTime } from '../../components/dates.ts'
import { SessionCell } from '../../components/session-cell.tsx'
import { type Column, figureColumn, Table } from '../../components/table.tsx'

const RESPONSES: Record<PastAdvice['response'], string> = {
  taken: 'Taken',
  deferred: 'Deferred',
  dismissed: 'Dismissed',
  'passed-over': 'Passed over',
  stopped: 'Stopped there',
  open: 'Open',
}

const COLUMNS: Column<PastAdvice>[] = [
  {
    header: 'Session',
    className: 'w-1/3 min-w-32',
    cell: ({ session, round, at }) => (
      <SessionCell session={session} round={round ?? undefined} detail={formatDateTime(at)} />
    ),
  },
  { header: 'Occasion', className: 'max-md:hidden', cell: ({ occasion }) => occasion },
  figureColumn('Context', 'contextTokens', { unit: 'tokens', className: 'max-sm:hidden sm:pr-6' }),
  {
    header: 'What followed',
    cell: ({ response, followed }) => (
      <>
        <div className={response === 'taken' ? 'font-semibold text-round' : ''}>{RESPONSES[response]}</div>
        <div className="text-xs text-muted">{followed}</div>
      </>
    ),
  },
]

export function PastAdviceTable({ past }: { past: PastAdvice[] }): ReactNode {
  return (
    <Table
      label="Past advice"
      columns={COLUMNS}
      rows={past}
      rowKey={({ session, at }) => `${session.sessionId} ${at}`}
    />
  )
}
