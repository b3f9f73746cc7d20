import type { BilledRound, RoundList } from '@tidemark/contract/pages/rounds'
import { formatCount } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { useReport } from '../../api/use-api.ts'
import { Card } from '../../components/card.tsx'
import { FigureLink } from '../../components/figure-link.tsx'
import { Loaded } from '../../components/states.tsx'
import { type Column, Table } from '../../components/table.tsx'
import { ROUND_COLUMNS, roundKey } from '../rounds/round-columns.tsx'
import { Quantity } from './quantity.tsx'
import { sortIn } from './search.ts'
import { useListUnit } from './use-cost.ts'

const SHOWN = 3

const COLUMNS: Column<BilledRound, string>[] = [
  ROUND_COLUMNS.round,
  ROUND_COLUMNS.at,
  ROUND_COLUMNS.trigger,
  {
    ...ROUND_COLUMNS.bill,
    header: 'Cost',
    cell: ({ bill, tokens, unknown }) => (
      <Quantity amount={{ ...bill, tokens: tokens.bill }} reason={unknown.summarisingUsd} />
    ),
  },
]

export function CostliestRoundsSection(): ReactNode {
  const unit = useListUnit()
  const sort = sortIn(unit, 'bill')
  const query = useReport<RoundList>('rounds', { sort, order: 'desc', limit: SHOWN })
  const total = query.data?.total ?? 0
  return (
    <Card
      title="Costliest compactions"
      actions={
        total > SHOWN && (
          <FigureLink to="/rounds" search={{ sort: 'bill', unit }}>
            See all {formatCount(total)}
          </FigureLink>
        )
      }
    >
      <Loaded query={query} what="the compactions" height={180}>
        {({ items }) => (
          <Table label="Costliest compactions" columns={COLUMNS} rows={items} rowKey={roundKey} />
        )}
      </Loaded>
    </Card>
  )
}
