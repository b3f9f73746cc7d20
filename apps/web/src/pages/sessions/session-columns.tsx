import type { ListedSession, SessionQuery } from '@tidemark/contract/pages/sessions'
import { formatCount } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { Sparkline } from '../../charts/sparkline.tsx'
import { formatDate, formatDateTime } from '../../components/dates.ts'
import { Figure, fieldOf, Hinted, MoneyFigure, moneyOf, Unknown } from '../../components/figure.tsx'
import { OutcomeBadge } from '../../components/outcome-badge.tsx'
import { SessionCell } from '../../components/session-cell.tsx'
import { type Column, numberColumn } from '../../components/table.tsx'
import { useIsPrivate } from '../../privacy/privacy.ts'

type Sort = SessionQuery['sort']
type SessionColumn = Column<ListedSession, Sort>

/** The class that hides a column where there is no room. */
const HIDING: Partial<Record<Sort, string>> = {
  peak: 'max-sm:hidden',
  requests: 'max-[70rem]:hidden',
  bytes: 'hidden',
  cost: 'max-sm:hidden',
  outcome: 'max-lg:hidden',
  ended: 'max-md:hidden',
}

const paddedNumber = (header: string, sort: Sort, cell: SessionColumn['cell']): SessionColumn =>
  numberColumn({ header, sort, className: 'xl:pl-4' }, cell)

/** Another machine's session has no title, so its branch says what it was about. */
function Name(session: ListedSession): ReactNode {
  const { isHere, isLive, isAutomated, branch } = session
  const isPrivate = useIsPrivate()
  const details = [!isHere && !isPrivate && branch, isAutomated && 'automated']
  return <SessionCell session={session} isLive={isLive} detail={details.filter(Boolean).join(' · ')} />
}

const COLUMNS: SessionColumn[] = [
  {
    header: 'Session',
    sort: 'title',
    className: 'w-full min-w-28',
    cell: (session) => <Name {...session} />,
  },
  { header: 'Context', cell: (session) => <Sparkline session={session} /> },
  numberColumn({ header: 'Compactions', sort: 'rounds' }, (session) => <Rounds {...session} />),
  paddedNumber('Peak', 'peak', (session) => (
    <Figure {...fieldOf(session, 'peakContextTokens')} unit="tokens" />
  )),
  paddedNumber('Requests', 'requests', (session) => <Figure value={session.requestCount} unit="count" />),
  paddedNumber('Size', 'bytes', (session) => <Figure value={session.bytes} unit="bytes" />),
  paddedNumber('Spend', 'cost', (session) => (
    <MoneyFigure {...moneyOf(session, 'costUsd', session.isCostPartial)} />
  )),
  {
    header: 'Outcome',
    sort: 'outcome',
    className: 'sm:pl-6',
    cell: ({ outcome, unknown }) => <OutcomeBadge outcome={outcome} reason={unknown.outcome} />,
  },
  paddedNumber('Last active', 'ended', (session) => <LastActive {...session} />),
]

/** The column that orders the list always shows. On a phone it takes the place of the context line. */
export function sessionColumns(sort: Sort): SessionColumn[] {
  const isAdded = sort !== 'ended' && sort in HIDING
  return COLUMNS.map((column) => {
    if (isAdded && column.sort === sort) return column
    const hiding = column.sort ? HIDING[column.sort] : isAdded && 'max-sm:hidden'
    return { ...column, className: `${column.className ?? ''} ${hiding || ''}` }
  })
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
