import type { UsageWindow, UsageWindowList } from '@tidemark/contract/pages/plan'
import { countOf, formatCount } from '@tidemark/contract/words/format'
import { windowName } from '@tidemark/contract/words/plan'
import type { ReactNode } from 'react'
import { COLORS } from '../../charts/chart-style.ts'
import { Card } from '../../components/card.tsx'
import { formatDate, formatTime } from '../../components/dates.ts'
import { Explain } from '../../components/explain.tsx'
import { Unknown } from '../../components/figure.tsx'
import { FigureLink } from '../../components/figure-link.tsx'
import { Legend } from '../../components/legend.tsx'
import { PagedTable } from '../../components/paged-table.tsx'
import { Segmented } from '../../components/segmented.tsx'
import { EmptyState, Loaded } from '../../components/states.tsx'
import { type Column, numberColumn } from '../../components/table.tsx'
import { useBinding } from '../../url/filter.ts'
import { CostFrame } from './cost-frame.tsx'
import { usePlanUnit } from './plan-unit.tsx'
import { Quantity, useSize } from './quantity.tsx'
import { type CostOrder, useCostList, useCostSearch } from './use-cost.ts'

const PAGE_SIZE = 6
const DAY_MINUTES = 1440
const MARKS = {
  rounds: 'size-2 rounded-full bg-round',
  rebuilds: 'h-2.5 w-0.5 bg-cache-miss',
  limit: 'size-2 rotate-45 bg-failure',
}
const LEGEND = [
  { label: 'Usage', color: COLORS.rest },
  { label: 'Compaction', mark: <span className={MARKS.rounds} /> },
  { label: 'Cache rebuild', mark: <span className={MARKS.rebuilds} /> },
  { label: 'Limit reached', mark: <span className={MARKS.limit} /> },
]

/** The filter that leads to what happened in a window. */
function during({ agent, shown }: UsageWindow): { agent: string; since: string; until: string } {
  return { agent, ...shown }
}

function Timeline({ window, sizes }: { window: UsageWindow; sizes: number[] }): ReactNode {
  const marks = (kind: keyof typeof MARKS, places: number[]): ReactNode =>
    // Marks closer than this would be drawn over each other.
    Array.from(new Set(places.map((place) => Math.round(place * 500) / 5)), (percent) => (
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
        {window.limitPlaces.length > 0 && ', limit reached'}
      </span>
      <div aria-hidden className="flex h-7 items-end gap-px border-b">
        {sizes.map((size, slice) => (
          <span
            key={slice}
            className={`flex-1 bg-rest/70 ${size > 0 ? 'min-h-px' : ''}`}
            style={{ height: `${size * 100}%` }}
          />
        ))}
      </div>
      <div aria-hidden className="relative h-3.5">
        {marks('rebuilds', window.rebuilds.places)}
        {marks('rounds', window.rounds.places)}
        {marks('limit', window.limitPlaces)}
      </div>
    </>
  )
}

const PLAN_USED: Column<UsageWindow, never> = numberColumn(
  { header: 'Plan used', className: 'min-w-24 max-sm:hidden' },
  ({ usedPercent }) =>
    usedPercent === null ? (
      <Unknown reason="no reading of this window was recorded" />
    ) : (
      `${formatCount(usedPercent)}%`
    ),
)

function useColumns({
  items,
  hasManyAgents,
  minutes,
}: UsageWindowList): Column<UsageWindow, 'at' | 'cost'>[] {
  const sizeOf = useSize()
  const { unit } = useCostSearch()
  const largest = Math.max(...items.flatMap(({ slices }) => slices.map(sizeOf))) || 1
  const none = <span className="text-muted">none</span>
  return [
    {
      header: 'Window',
      sort: 'at',
      className: 'whitespace-nowrap sm:pr-6',
      cell: ({ startedAt, endedAt, agentName, usedPercent }) => (
        <>
          {formatDate(startedAt)}
          <div className="text-xs text-muted tabular-nums">
            {usedPercent === null && '~'}
            {minutes < DAY_MINUTES
              ? `${formatTime(startedAt)}–${formatTime(endedAt)}`
              : `to ${formatDate(endedAt)}`}
            {hasManyAgents && <div>{agentName}</div>}
            {usedPercent !== null && <div className="sm:hidden">{formatCount(usedPercent)}% of plan</div>}
          </div>
        </>
      ),
    },
    {
      header: `Its ${windowName(minutes)}`,
      className: 'w-full min-w-28',
      cell: (window) => (
        <Timeline window={window} sizes={window.slices.map((slice) => sizeOf(slice) / largest)} />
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
    ...(items.some(({ usedPercent }) => usedPercent !== null) ? [PLAN_USED] : []),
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

function Choices({ minutes, lengthsMinutes, limitedCount }: UsageWindowList): ReactNode {
  const bind = useBinding({ minutes, limited: useCostSearch().limited })
  const lengths = lengthsMinutes.map((value) => ({
    value,
    label: windowName(value).replace(/^./, (letter) => letter.toUpperCase()),
  }))
  const kinds = [
    { value: undefined, label: 'All' },
    { value: true, label: `${formatCount(limitedCount)} at a limit` },
  ] as const
  return (
    <div className="mb-4 flex flex-wrap gap-4 empty:hidden">
      {lengths.length > 1 && <Segmented label="Length" options={lengths} {...bind('minutes')} />}
      {limitedCount > 0 && <Segmented label="Windows" options={kinds} {...bind('limited')} />}
    </div>
  )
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
  const { minutes, limited } = useCostSearch()
  const [query, order] = useCostList<UsageWindowList>('usage-windows', { limit: PAGE_SIZE, minutes, limited })
  const fit = usePlanUnit().data?.sentence
  return (
    <CostFrame query={query}>
      <Card
        title="Usage windows"
        actions={<Legend items={LEGEND} />}
        note="Windows marked ~ are inferred. Usage is what this disk records; plan used is the whole account’s."
        topic="usage-windows"
      >
        <Loaded query={query} what="the usage windows" height={460}>
          {(page) =>
            page.total === 0 ? (
              <EmptyState title="No usage to place in a window" />
            ) : (
              <>
                <Choices {...page} />
                <Windows page={page} {...order} />
              </>
            )
          }
        </Loaded>
      </Card>
      {fit && (
        <p className="text-muted">
          {fit} <Explain topic="percent-of-plan" />
        </p>
      )}
    </CostFrame>
  )
}
