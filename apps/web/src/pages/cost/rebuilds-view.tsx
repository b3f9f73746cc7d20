import { formatCount, formatDuration } from '@tidemark/contract/format'
import { REBUILD_CAUSES } from '@tidemark/contract/rebuild-words'
import type { RebuildList, ListedRebuild } from '@tidemark/contract/rebuilds'
import type { ReactNode } from 'react'
import { useApi } from '../../api/use-api.ts'
import { Card } from '../../components/card.tsx'
import { formatDateTime } from '../../components/dates.ts'
import { Figure, Unknown } from '../../components/figure.tsx'
import { FigureLink } from '../../components/figure-link.tsx'
import { PagedTable } from '../../components/paged-table.tsx'
import { Select } from '../../components/select.tsx'
import { SessionCell } from '../../components/session-cell.tsx'
import { EmptyState, Loaded } from '../../components/states.tsx'
import type { Column } from '../../components/table.tsx'
import { useChangeSearch, useFilter } from '../../url/filter.ts'
import { asChoice } from '../../url/params.ts'
import { atRequest } from '../session/search.ts'
import { CausesSection } from './causes-section.tsx'
import { CostFrame } from './cost-frame.tsx'
import { Quantity } from './quantity.tsx'
import { CAUSES, type CostSearch, sortIn } from './search.ts'
import { useCost, useCostSearch, useHeadlines } from './use-cost.ts'

const PAGE_SIZE = 15
const NO_TIME = <Unknown reason="the time is not recorded" />

const CAUSE_OPTIONS = [
  { value: 'all', label: 'All causes' },
  ...CAUSES.map((value) => ({ value, label: REBUILD_CAUSES[value].label })),
]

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
  {
    header: 'When',
    sort: 'at',
    isNumeric: true,
    className: 'max-md:hidden',
    cell: ({ at }) => (at === null ? NO_TIME : <span className="text-muted">{formatDateTime(at)}</span>),
  },
  {
    header: 'Cause',
    className: 'whitespace-nowrap md:px-6',
    cell: ({ cause }) => REBUILD_CAUSES[cause].label,
  },
  {
    header: 'Gap before',
    isNumeric: true,
    className: 'max-sm:hidden',
    cell: ({ gapMs }) => (gapMs === null ? NO_TIME : formatDuration(Math.max(0, gapMs))),
  },
  {
    header: 'Tokens lost',
    isNumeric: true,
    className: 'pl-6 max-sm:hidden',
    cell: ({ cost }) => <Figure value={cost.tokens} unit="tokens" />,
  },
  {
    header: 'Cost',
    sort: 'cost',
    isNumeric: true,
    className: 'sm:min-w-20 [td&]:font-semibold',
    cell: ({ agent, sessionId, lane, requestIndex, cost }) => (
      <FigureLink
        to="/sessions/$agent/$sessionId"
        params={{ agent, sessionId }}
        search={{ lane, ...atRequest(lane, requestIndex) }}
      >
        <Quantity amount={cost} />
      </FigureLink>
    ),
  },
]

export function RebuildsView(): ReactNode {
  const { cause, unit, sort = 'cost', order = 'desc', offset } = useCostSearch()
  const changeSearch = useChangeSearch<CostSearch>()
  const query = useApi<RebuildList>('rebuilds', {
    ...useFilter(),
    cause,
    sort: sortIn(unit, sort),
    order,
    offset,
    limit: PAGE_SIZE,
  })
  return (
    <CostFrame query={useCost()} headline={useHeadlines()?.rebuilds}>
      <CausesSection />
      <Card
        title="Every rebuild"
        actions={
          <Select
            label="Cause"
            options={CAUSE_OPTIONS}
            value={cause ?? 'all'}
            onChange={(value) => changeSearch({ cause: asChoice(value, CAUSES) })}
          />
        }
      >
        <Loaded query={query} what="the rebuilds" height={600}>
          {(page) =>
            page.total === 0 ? (
              <EmptyState title={cause ? 'No rebuilds with this cause' : 'No rebuilds are recorded'} />
            ) : (
              <PagedTable
                label="Every rebuild"
                columns={COLUMNS}
                page={page}
                rowKey={({ agent, sessionId, lane, requestIndex }) =>
                  `${agent} ${sessionId} ${lane} ${requestIndex}`
                }
                sort={sort}
                order={order}
              />
            )
          }
        </Loaded>
      </Card>
    </CostFrame>
  )
}
