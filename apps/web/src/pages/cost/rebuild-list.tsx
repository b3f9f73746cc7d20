import type { ListedRebuild, RebuildList } from '@tidemark/contract/pages/rebuilds'
import type { RebuildCause } from '@tidemark/contract/v1/enums'
import { formatCount, formatDuration } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { formatDateTime } from '../../components/dates.ts'
import { Figure, Unknown } from '../../components/figure.tsx'
import { FigureLink } from '../../components/figure-link.tsx'
import { PagedTable } from '../../components/paged-table.tsx'
import { SessionCell } from '../../components/session-cell.tsx'
import { Loaded } from '../../components/states.tsx'
import { type Column, numberColumn } from '../../components/table.tsx'
import { atRequest } from '../session/search.ts'
import { Quantity } from './quantity.tsx'
import { useCostList } from './use-cost.ts'

const PAGE_SIZE = 15
const NO_TIME = <Unknown reason="the time is not recorded" />

const COLUMNS: Column<ListedRebuild, 'at' | 'cost'>[] = [
  {
    header: 'Session',
    className: 'w-full min-w-28',
    cell: (row) => (
      <SessionCell
        session={row}
        detail={`request ${formatCount(row.requestIndex + 1)}${row.lane === 'main' ? '' : ' of a subagent'}`}
      />
    ),
  },
  numberColumn({ header: 'When', sort: 'at', className: 'max-md:hidden' }, ({ at }) =>
    at === null ? NO_TIME : <span className="text-muted">{formatDateTime(at)}</span>,
  ),
  numberColumn({ header: 'Gap before', className: 'max-sm:hidden' }, ({ gapMs }) =>
    gapMs === null ? NO_TIME : formatDuration(Math.max(0, gapMs)),
  ),
  numberColumn({ header: 'Tokens lost', className: 'pl-6 max-sm:hidden' }, ({ cost }) => (
    <Figure value={cost.tokens} unit="tokens" />
  )),
  numberColumn(
    { header: 'Cost', sort: 'cost', className: 'sm:min-w-20 [td&]:font-semibold' },
    ({ agent, sessionId, lane, requestIndex, cost }) => (
      <FigureLink
        to="/sessions/$agent/$sessionId"
        params={{ agent, sessionId }}
        search={{ lane, ...atRequest(lane, requestIndex) }}
      >
        <Quantity amount={cost} />
      </FigureLink>
    ),
  ),
]

export function RebuildsOfCause({ cause }: { cause: RebuildCause }): ReactNode {
  const [query, order] = useCostList<RebuildList>('rebuilds', { cause, limit: PAGE_SIZE })
  return (
    <Loaded query={query} what="the rebuilds" height={600}>
      {(page) => (
        <PagedTable
          label="Rebuilds"
          columns={COLUMNS}
          page={page}
          rowKey={({ agent, sessionId, lane, requestIndex }) =>
            `${agent} ${sessionId} ${lane} ${requestIndex}`
          }
          {...order}
        />
      )}
    </Loaded>
  )
}
