import type { BilledRound, RoundQuery } from '@tidemark/contract/pages/rounds'
import { formatDateTime } from '../../components/dates.ts'
import { Figure, MoneyFigure, Unknown } from '../../components/figure.tsx'
import { SessionCell } from '../../components/session-cell.tsx'
import { type Column, numberColumn } from '../../components/table.tsx'
import { TriggerMark } from '../../components/trigger-mark.tsx'
import { PlanShare } from '../cost/plan-unit.tsx'
import { FIGURES } from './round-figures.tsx'
import type { RoundsSearch } from './search.ts'

export function roundKey({ agent, sessionId, recordId }: BilledRound): string {
  return `${agent} ${sessionId} ${recordId}`
}

/** The columns for a table of rounds from many sessions. */
export const ROUND_COLUMNS = {
  round: {
    header: 'Session',
    className: 'w-full min-w-36',
    cell: (round) => (
      <SessionCell
        session={{ ...round, title: round.sessionTitle }}
        round={round.recordId}
        detail={`round ${round.roundNumber}${round.lane === 'main' ? '' : ' of a subagent'}`}
      />
    ),
  },
  at: numberColumn({ header: 'When', sort: 'at', className: 'max-lg:hidden' }, ({ at, unknown }) =>
    at === null ? (
      <Unknown reason={unknown.at ?? 'not recorded'} />
    ) : (
      <span className="text-muted">{formatDateTime(at)}</span>
    ),
  ),
  trigger: {
    header: 'Trigger',
    className: 'md:px-4',
    cell: ({ trigger }) => <TriggerMark trigger={trigger} />,
  },
  before: numberColumn({ header: 'Before', className: 'max-sm:hidden' }, FIGURES.before.show),
  after: numberColumn({ header: 'After', className: 'min-w-16 max-sm:hidden' }, FIGURES.after.show),
  bill: numberColumn(
    { header: 'Cost', sort: 'bill', className: 'sm:min-w-20 [td&]:font-semibold' },
    FIGURES.bill.show,
  ),
  net: numberColumn({ header: 'Net saving', className: 'min-w-24 max-md:hidden' }, ({ net, unknown }) => (
    <MoneyFigure money={net} reason={unknown.breakEvenRequests} />
  )),
} satisfies Record<string, Column<BilledRound, RoundQuery['sort']>>

const { round, at, trigger, before, after, bill, net } = ROUND_COLUMNS

const TOKEN_BILL: typeof bill = {
  ...bill,
  cell: ({ tokens }) => <Figure value={tokens.bill} unit="tokens" isEstimated />,
}
const TOKEN_NET: typeof net = {
  ...net,
  cell: ({ tokens }) => <Figure value={tokens.net} unit="tokens" isEstimated />,
}
const PLAN_BILL: typeof bill = {
  ...bill,
  cell: (row) => <PlanShare money={row.bill} reason={row.unknown.summarisingUsd} />,
}
const PLAN_NET: typeof net = {
  ...net,
  cell: (row) => <PlanShare money={row.net} reason={row.unknown.breakEvenRequests} />,
}
const IN_UNIT = { usd: [bill, net], tokens: [TOKEN_BILL, TOKEN_NET], plan: [PLAN_BILL, PLAN_NET] } as const

/** The parts of a cost are on the session's page. The net saving shows where a sum of it opened the list. */
export function listColumns({ unit, weighed }: RoundsSearch): Column<BilledRound, RoundQuery['sort']>[] {
  const [cost, saving] = IN_UNIT[unit ?? 'usd']
  return [round, at, trigger, before, after, cost, ...(weighed ? [saving] : [])]
}
