import type { SessionQuery } from '@tidemark/contract/filter'
import { formatCount } from '@tidemark/contract/format'
import type { ListedSession } from '@tidemark/contract/sessions'
import type { ReactNode } from 'react'
import { Sparkline } from '../../charts/sparkline.tsx'
import { formatDate, formatDateTime } from '../../components/dates.ts'
import { Figure, fieldOf, Hinted, MoneyFigure, moneyOf, Unknown } from '../../components/figure.tsx'
import { OutcomeBadge } from '../../components/outcome-badge.tsx'
import { SessionCell } from '../../components/session-cell.tsx'
import type { Column } from '../../components/table.tsx'

export const SESSION_COLUMNS: Column<ListedSession, SessionQuery['sort']>[] = [
  {
    header: 'Session',
    sort: 'title',
    className: 'w-full min-w-32',
    cell: (session) => (
      <SessionCell
        session={session}
        isLive={session.isLive}
        detail={session.isAutomated ? 'automated' : undefined}
      />
    ),
  },
  { header: 'Context', cell: (session) => <Sparkline session={session} /> },
  { header: 'Rounds', sort: 'rounds', isNumeric: true, cell: (session) => <Rounds {...session} /> },
  {
    header: 'Peak',
    sort: 'peak',
    isNumeric: true,
    className: 'xl:pl-4 max-sm:hidden',
    cell: (session) => <Figure {...fieldOf(session, 'peakContextTokens')} unit="tokens" />,
  },
  {
    header: 'Requests',
    sort: 'requests',
    isNumeric: true,
    className: 'xl:pl-4 max-[70rem]:hidden',
    cell: (session) => <Figure value={session.requestCount} unit="count" />,
  },
  {
    header: 'Size',
    sort: 'bytes',
    isNumeric: true,
    className: 'xl:pl-4 max-lg:hidden',
    cell: (session) => <Figure value={session.bytes} unit="bytes" />,
  },
  {
    header: 'Spend',
    sort: 'cost',
    isNumeric: true,
    className: 'xl:pl-4 max-sm:hidden',
    cell: (session) => <MoneyFigure {...moneyOf(session, 'costUsd', session.isCostPartial)} />,
  },
  {
    header: 'Outcome',
    sort: 'outcome',
    className: 'pl-6 max-lg:hidden',
    cell: ({ outcome, unknown }) => <OutcomeBadge outcome={outcome} reason={unknown.outcome} />,
  },
  {
    header: 'Last active',
    sort: 'ended',
    isNumeric: true,
    className: 'xl:pl-4 max-md:hidden',
    cell: (session) => <LastActive {...session} />,
  },
]

function Rounds({ mainRoundCount, roundCount, inheritedRoundCount, hidesRounds }: ListedSession): ReactNode {
  if (hidesRounds) return <Unknown reason="this format does not record rounds" />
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
