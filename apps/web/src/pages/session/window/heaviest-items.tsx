import type { HeavyItem, LaneWindow } from '@tidemark/contract/pages/window'
import { SOURCE_NAMES } from '@tidemark/contract/words/cost'
import { formatCount } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { Explain } from '../../../components/explain.tsx'
import { MoneyFigure } from '../../../components/figure.tsx'
import { Swatch } from '../../../components/legend.tsx'
import { EmptyState, Loaded } from '../../../components/states.tsx'
import { type Column, Table, TwoLineCell } from '../../../components/table.tsx'
import { useMask } from '../../../privacy/privacy.ts'
import { CARRY_COLUMNS } from '../../window/carry-columns.tsx'
import { shortPath } from '../../window/short-path.ts'
import { SOURCE_COLORS } from '../../window/source-colors.ts'
import { useSessionPart, ViewLink } from '../route.tsx'
import { atEntry, atRequest } from '../search.ts'

function ItemCell({ lane, item }: { lane: string; item: HeavyItem }): ReactNode {
  const { source, entryIndex, requestIndex, name, path, excerpt } = item
  const detail = path === null ? excerpt : shortPath(path)
  // A tool's name can hold that of a server.
  const text = useMask()(detail ?? name, SOURCE_NAMES[source])
  const note = useMask()(detail === null ? SOURCE_NAMES[source] : name, SOURCE_NAMES[source])
  return (
    <TwoLineCell
      detail={
        <>
          <span className="mr-1.5">
            <Swatch color={SOURCE_COLORS[source]} />
          </span>
          {note} · from request {formatCount(requestIndex + 1)}
        </>
      }
    >
      <ViewLink
        change={entryIndex === null ? atRequest(lane, requestIndex) : atEntry(lane, entryIndex)}
        className="truncate rounded-xs underline-offset-3 hover:text-context hover:underline"
      >
        {text}
      </ViewLink>
    </TwoLineCell>
  )
}

function Heaviest({ lane, heaviest }: LaneWindow): ReactNode {
  if (heaviest.length === 0) return <EmptyState title="Nothing was re-sent but the standing config" />
  const columns: Column<HeavyItem>[] = [
    { header: 'Item', className: 'w-full', cell: (item) => <ItemCell lane={lane} item={item} /> },
    ...CARRY_COLUMNS,
  ]
  return (
    <Table
      label="Heaviest items"
      columns={columns}
      rows={heaviest}
      rowKey={({ entryIndex, requestIndex }) => `${entryIndex} ${requestIndex}`}
    />
  )
}

function BySource({ sources, carrySpend }: LaneWindow): ReactNode {
  return (
    <div className="max-lg:border-t max-lg:pt-4 lg:border-l lg:pl-6">
      <h3 className="pb-2 text-xs text-muted">Cost of re-sending, by source</h3>
      <dl>
        {sources.map(({ source, cost }) => (
          <div key={source} className="flex items-center justify-between gap-4 border-t py-2">
            <dt className="flex items-center gap-2">
              <Swatch color={SOURCE_COLORS[source]} />
              {SOURCE_NAMES[source]}
            </dt>
            <dd>
              <MoneyFigure money={cost} />
            </dd>
          </div>
        ))}
        <div className="flex justify-between gap-4 border-t py-2 font-semibold">
          <dt>Total</dt>
          <dd>
            <MoneyFigure money={carrySpend} />
          </dd>
        </div>
      </dl>
    </div>
  )
}

export function HeaviestItems({ lane }: { lane: string }): ReactNode {
  const query = useSessionPart<LaneWindow>('window', { lane })
  return (
    <>
      <p className="mb-4 text-xs text-muted">
        Over every request on the chart that held the item.
        <Explain topic="cost-of-re-sending" />
      </p>
      <Loaded query={query} what="the heaviest items" height={450}>
        {(answer) => (
          <div className="grid gap-6 lg:grid-cols-[minmax(0,1fr)_18rem]">
            <div className="min-w-0">
              <Heaviest {...answer} />
            </div>
            <BySource {...answer} />
          </div>
        )}
      </Loaded>
    </>
  )
}
