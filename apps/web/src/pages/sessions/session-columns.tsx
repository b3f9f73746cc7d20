import type { ListedSession, SessionQuery } from '@tidemark/contract/pages/sessions'
import { formatCount } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { Sparkline } from '../../charts/sparkline.tsx'
import { formatDate, formatDateTime } from '../../components/dates.ts'
import { Figure, fieldOf, Hinted, MoneyFigure, moneyOf, Unknown } from '../../components/figure.tsx'
import { OutcomeBadge } from '../../components/outcome-badge.tsx'
import { SessionCell } from '../../components/session-cell.tsx'
import type { Column } from '../../components/table.tsx'

type SessionColumn = Column<ListedSession, SessionQuery['sort']> & {
  /** The class that hides it where there is no room. */
  hiding?: string
}

const COLUMNS: SessionColumn[] = [
  {
    header: 'Session',
    sort: 'title',
    className: 'w-full min-w-28',
    cell: (session) => (
      <SessionCell
        session={session}
        isLive={session.isLive}
        detail={session.isAutomated ? 'automated' : undefined}
      />
    ),
  },
  { header: 'Context', cell: (session) => <Sparkline session={session} /> },
  { header: 'Compactions', sort: 'rounds', isNumeric: true, cell: (session) => <Rounds {...session} /> },
  {
    header: 'Peak',
    sort: 'peak',
    isNumeric: true,
    className: 'xl:pl-4',
    hiding: 'max-sm:hidden',
    cell: (session) => <Figure {...fieldOf(session, 'peakContextTokens')} unit="tokens" />,
  },
  {
    header: 'Requests',
    sort: 'requests',
    isNumeric: true,
    className: 'xl:pl-4',
    hiding: 'max-[70rem]:hidden',
    cell: (session) => <Figure value={session.requestCount} unit="count" />,
  },
  {
    header: 'Size',
    sort: 'bytes',
    isNumeric: true,
    className: 'xl:pl-4',
    hiding: 'hidden',
    cell: (session) => <Figure value={session.bytes} unit="bytes" />,
  },
  {
    header: 'Spend',
    sort: 'cost',
    isNumeric: true,
    className: 'xl:pl-4',
    hiding: 'max-sm:hidden',
    cell: (session) => <MoneyFigure {...moneyOf(session, 'costUsd', session.isCostPartial)} />,
  },
  {
    header: 'Outcome',
    sort: 'outcome',
    className: 'sm:pl-6',
    hiding: 'max-lg:hidden',
    cell: ({ outcome, unknown }) => <OutcomeBadge outcome={outcome} reason={unknown.outcome} />,
  },
  {
    header: 'Last active',
    sort: 'ended',
    isNumeric: true,
    className: 'xl:pl-4',
    hiding: 'max-md:hidden',
    cell: (session) => <LastActive {...session} />,
  },
]

/** The column that orders the list always shows. On a phone it takes the place of the context line. */
export function sessionColumns(sort: SessionQuery['sort']): SessionColumn[] {
  const isAdded = sort !== 'ended' && COLUMNS.some((column) => column.sort === sort && column.hiding)
  return COLUMNS.map((column) => {
    if (!isAdded) return hide(column, column.hiding)
    if (column.sort === sort) return column
    return hide(column, column.sort ? column.hiding : 'max-sm:hidden')
  })
}

function hide(column: SessionColumn, hiding = ''): SessionColumn {
  return { ...column, className: `${column.className ?? ''} ${hiding}` }
}

function Rounds({ mainRoundCount, roundCount, inheritedRoundCount, hidesRounds }: ListedSession): ReactNode {
  if (hidesRounds) return <Unknown reason="this format does not record compactions" />
  const subagentRoundCount = roundCount - mainRoundCount
  return (
    <>
      <span className={mainRoundCount > 0 ? 'font-semibold text-round' : 'text-muted'}>
        {formatCount(mainRoundCount)}
      </span>
      {subagentRoundCount > 0 && (
        <div className="text-xs text-muted">+{formatCount(subagentRoundCount)} subagent</div>
      )}
      {inheritedRoundCount > 0 && (
        <div className="text-xs text-muted">+{formatCount(inheritedRoundCount)} inherited</div>
      )}
    </>
  )
}

function LastActive({ endedAt, unknown }: ListedSession): ReactNode {
  if (endedAt === null) return <Unknown reason={unknown.endedAt ?? 'not recorded'} />
  return (
    <Hinted hint={formatDateTime(endedAt)}>
      <span className="text-muted">{formatDate(endedAt)}</span>
    </Hinted>
  )
}
