import type { UsageWindow, UsageWindowList } from '@tidemark/contract/pages/cost'
import { countOf } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { COLORS } from '../../charts/chart-style.ts'
import { Card } from '../../components/card.tsx'
import { formatDate, formatTime } from '../../components/dates.ts'
import { Unknown } from '../../components/figure.tsx'
import { FigureLink } from '../../components/figure-link.tsx'
import { Legend } from '../../components/legend.tsx'
import { PagedTable } from '../../components/paged-table.tsx'
import { EmptyState, Loaded } from '../../components/states.tsx'
import { type Column, numberColumn } from '../../components/table.tsx'
import { CostFrame } from './cost-frame.tsx'
import { Quantity, useSize } from './quantity.tsx'
import { type CostOrder, useCostList, useCostSearch } from './use-cost.ts'

const PAGE_SIZE = 6
const MARKS = { rounds: 'size-2 rounded-full bg-round', rebuilds: 'h-2.5 w-0.5 bg-cache-miss' }
const LEGEND = [
  { label: 'Usage per quarter hour', color: COLORS.rest },
  { label: 'Compaction', mark: <span className={MARKS.rounds} /> },
  { label: 'Cache rebuild', mark: <span className={MARKS.rebuilds} /> },
]

/** The filter that leads to what happened in a window. */
function during({ agent, shown }: UsageWindow): { agent: string; since: string; until: string } {
  return { agent, ...shown }
}

function Timeline({ window, sizes }: { window: UsageWindow; sizes: number[] }): ReactNode {
  const marks = (kind: keyof typeof MARKS): ReactNode =>
    // Marks closer than this would be drawn over each other.
    Array.from(new Set(window[kind].places.map((place) => Math.round(place * 500) / 5)), (percent) => (
      <span
        key={percent}
        className={`absolute top-1/2 -translate-1/2 ${MARKS[kind]}`}
        style={{ left: `${percent}%` }}
      />
    ))
  return (
    <>
      <span className="sr-only">
        {countOf(window.rounds.places.length, 'compaction')} and{' '}
        {countOf(window.rebuilds.places.length, 'rebuild')}
      </span>
      <div aria-hidden className="flex h-7 items-end gap-px border-b">
        {sizes.map((size, quarter) => (
          <span
            key={quarter}
            className={`flex-1 bg-rest/70 ${size > 0 ? 'min-h-px' : ''}`}
            style={{ height: `${size * 100}%` }}
          />
        ))}
      </div>
      <div aria-hidden className="relative h-3.5">
        {marks('rebuilds')}
        {marks('rounds')}
      </div>
    </>
  )
}

function useColumns({ items, hasManyAgents }: UsageWindowList): Column<UsageWindow, 'at' | 'cost'>[] {
  const sizeOf = useSize()
  const { unit } = useCostSearch()
  const largest = Math.max(...items.flatMap(({ quarters }) => quarters.map(sizeOf))) || 1
  const none = <span className="text-muted">none</span>
  return [
    {
      header: 'Window',
      sort: 'at',
      className: 'whitespace-nowrap sm:pr-6',
      cell: ({ startedAt, endedAt, agentName }) => (
        <>
          {formatDate(startedAt)}
          <div className="text-xs text-muted tabular-nums">
            ~{formatTime(startedAt)}–{formatTime(endedAt)}
            {hasManyAgents && <div>{agentName}</div>}
          </div>
        </>
      ),
    },
    {
      header: 'Its five hours',
      className: 'w-full min-w-28',
      cell: (window) => (
        <Timeline window={window} sizes={window.quarters.map((quarter) => sizeOf(quarter) / largest)} />
      ),
    },
    numberColumn({ header: 'Compactions', className: 'min-w-24 max-sm:hidden' }, (window) =>
      window.rounds.places.length === 0 ? (
        none
      ) : (
        <FigureLink to="/rounds" search={during(window)}>
          <Quantity amount={window.rounds.cost} />
        </FigureLink>
      ),
    ),
    numberColumn({ header: 'Rebuilds', className: 'min-w-24 max-sm:hidden' }, (window) =>
      window.rebuilds.places.length === 0 ? (
        window.rebuilds.cost.isPartial ? (
          <Unknown reason="the use of the cache is not recorded" />
        ) : (
          none
        )
      ) : (
        <FigureLink to="/cost" search={{ ...during(window), unit }}>
          <Quantity amount={window.rebuilds.cost} />
        </FigureLink>
      ),
    ),
    numberColumn(
      { header: 'Usage', sort: 'cost', className: 'sm:min-w-24 [td&]:font-semibold' },
      (window) => (
        <FigureLink to="/cost" search={{ ...during(window), view: 'spend', unit }}>
          <Quantity amount={window.spend} />
        </FigureLink>
      ),
    ),
  ]
}

function Windows({ page, ...order }: { page: UsageWindowList } & CostOrder): ReactNode {
  return (
    <PagedTable
      label="Usage windows"
      columns={useColumns(page)}
      page={page}
      rowKey={({ agent, startedAt }) => `${agent} ${startedAt}`}
      {...order}
    />
  )
}

export function UsageWindowsView(): ReactNode {
  const [query, order] = useCostList<UsageWindowList>('usage-windows', { limit: PAGE_SIZE })
  return (
    <CostFrame query={query}>
      <Card
        title="Five-hour usage windows"
        actions={<Legend items={LEGEND} />}
        note="Inferred from the requests on this disk; your plan’s limits are not in the transcripts"
        topic="usage-windows"
      >
        <Loaded query={query} what="the usage windows" height={460}>
          {(page) =>
            page.total === 0 ? (
              <EmptyState title="No usage to place in a window" />
            ) : (
              <Windows page={page} {...order} />
            )
          }
        </Loaded>
      </Card>
    </CostFrame>
  )
}
