import type { BillPart, Cost } from '@tidemark/contract/cost'
import { countOf, formatCount } from '@tidemark/contract/format'
import { type ReactNode, useState } from 'react'
import { Legend } from '../../charts/legend.tsx'
import { Card } from '../../components/card.tsx'
import { Explain } from '../../components/explain.tsx'
import { SessionCell } from '../../components/session-cell.tsx'
import { Loaded } from '../../components/states.tsx'
import { type Column, Table } from '../../components/table.tsx'
import { BILL_PARTS, BillBar, PartSwatch, type Piece, reachOf } from './bill-parts.tsx'
import { amountOf, Quantity, useSize } from './quantity.tsx'
import { useCost } from './use-cost.ts'

type BilledSession = Cost['sessions'][number]

const FIRST_SHOWN = 6
const LEGEND = BILL_PARTS.map(({ label, look }) => ({ label, mark: <PartSwatch look={look} /> }))

function partColumn(header: string, part: BillPart, className: string): Column<BilledSession> {
  return {
    header,
    isNumeric: true,
    className,
    cell: (session) => (
      <Quantity
        amount={amountOf(session, part)}
        reason="a part of a round’s bill has no price or is not recorded"
      />
    ),
  }
}

function useColumns(sessions: BilledSession[]): Column<BilledSession>[] {
  const sizeOf = useSize()
  const piecesOf = (session: BilledSession): Piece[] =>
    BILL_PARTS.map(({ key, look }) => ({ size: sizeOf(amountOf(session, key)), look }))
  const reach = reachOf(sessions.map(piecesOf))
  return [
    {
      header: 'Session',
      className: 'w-full min-w-36',
      cell: (session) => <SessionCell session={session} detail={countOf(session.roundCount, 'round')} />,
    },
    {
      header: 'Parts',
      cell: (session) => (
        <BillBar pieces={piecesOf(session)} reach={reach} className="h-3 w-20 sm:w-40 lg:w-72" />
      ),
    },
    partColumn('Bill', 'bill', 'sm:min-w-20 [td&]:font-semibold'),
    partColumn('Net saving', 'net', 'min-w-24 max-md:hidden'),
    {
      header: 'Spend',
      isNumeric: true,
      className: 'min-w-20 max-md:hidden',
      cell: ({ spend }) => <Quantity amount={spend} />,
    },
  ]
}

export function CostliestSessionsSection(): ReactNode {
  return (
    <Card
      title="Costliest sessions"
      note={
        <>
          By the bill of their rounds <Explain topic="round-bill" />
        </>
      }
      actions={<Legend items={LEGEND} />}
    >
      <Loaded query={useCost()} what="the sessions" height={380}>
        {(cost) => <Sessions {...cost} />}
      </Loaded>
    </Card>
  )
}

function Sessions({ sessions, compactedSessionCount }: Cost): ReactNode {
  const [isWhole, setIsWhole] = useState(false)
  const sizeOf = useSize()
  const sorted = sessions.toSorted((a, b) => sizeOf(amountOf(b, 'bill')) - sizeOf(amountOf(a, 'bill')))
  const rows = isWhole ? sorted : sorted.slice(0, FIRST_SHOWN)
  const columns = useColumns(rows)
  const more =
    sessions.length < compactedSessionCount ? `Show ${formatCount(sessions.length)} of` : 'Show all'
  return (
    <>
      <Table
        label="Costliest sessions"
        columns={columns}
        rows={rows}
        rowKey={({ agent, sessionId }) => `${agent} ${sessionId}`}
      />
      {sessions.length > FIRST_SHOWN && (
        <button
          type="button"
          aria-expanded={isWhole}
          className="link mt-2"
          onClick={() => setIsWhole(!isWhole)}
        >
          {isWhole ? 'Show fewer' : `${more} ${formatCount(compactedSessionCount)}`}
        </button>
      )}
    </>
  )
}
