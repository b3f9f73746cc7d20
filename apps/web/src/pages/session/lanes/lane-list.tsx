import type { LaneView } from '@tidemark/contract/pages/session'
import { countOf, formatCount, formatMoney, formatTokens } from '@tidemark/contract/words/format'
import { scaleLinear } from 'd3-scale'
import { type ReactNode, useMemo, useState } from 'react'
import { peakOf } from '../chart/scales.ts'
import type { Zoom } from '../chart/use-zoom.ts'
import { type Range } from '../chart/zoom.ts'
import { ViewLink } from '../route.tsx'
import { MAIN_LANE, useLaneName } from './lane-name.ts'
import { type PlacedLane, placeByClock, placeByRequests } from './place-lanes.ts'

const SHORT_LIST = 5

type LaneListProps = { lanes: LaneView[]; charted: LaneView; zoom: Zoom }

/** Under the main lane, subagents share its x axis and zoom. Under a subagent, all lanes share the clock. */
export function LaneList({ lanes, charted, zoom }: LaneListProps): ReactNode {
  const [isExpanded, setExpanded] = useState(false)
  const nameOf = useLaneName(lanes)
  const sharesAxis = charted.lane === MAIN_LANE && zoom.requestCount > 0
  const { placed, whole } = useMemo(
    () => (sharesAxis ? placeByRequests(lanes, charted) : placeByClock(lanes)),
    [lanes, charted, sharesAxis],
  )
  const range = sharesAxis ? zoom.range : whole
  const inView = placed.filter(({ span }) => !span || (span.to >= range.from && span.from <= range.to))
  // A single lane left over would take no more room than the row that hides it.
  const isLong = inView.length > SHORT_LIST + 1
  const foremost = inView
    .toSorted((a, b) => b.lane.rounds.length - a.lane.rounds.length)
    .slice(0, isLong ? SHORT_LIST : undefined)
  const shown = inView.filter((item) => isExpanded || foremost.includes(item) || item.lane === charted)
  const rest = inView.filter((item) => !shown.includes(item))
  return (
    <div>
      <p className="text-xs text-muted">
        {sharesAxis ? 'Placed under the requests during which each ran' : 'Placed by the clock'}
        {inView.length < placed.length && `; ${formatCount(inView.length)} in this stretch`}. Open one to
        chart it.
      </p>
      <ul aria-label="Subagents" className="mt-2 empty:hidden">
        {shown.map((item) => (
          <LaneRow
            key={item.lane.lane}
            {...item}
            name={nameOf(item.lane.lane)}
            range={range}
            isCharted={item.lane === charted}
          />
        ))}
      </ul>
      {(isExpanded ? isLong : rest.length > 0) && (
        <div className="ml-10 pb-1.5">
          <button
            type="button"
            aria-expanded={isExpanded}
            className="link mt-0.5 -mb-1 py-1 text-xs"
            onClick={() => setExpanded(!isExpanded)}
          >
            {isExpanded ? 'Show fewer' : `See ${formatCount(rest.length)} more`}
          </button>
          {rest.length > 0 && <Track placed={rest} range={range} barClass="bg-context/50" />}
        </div>
      )}
    </div>
  )
}

type LaneRowProps = PlacedLane & { name: string; range: Range; isCharted: boolean }

function LaneRow({ lane, span, name, range, isCharted }: LaneRowProps): ReactNode {
  const figures = [
    countOf(lane.contextTokens.length, 'request'),
    lane.contextTokens.length > 0 && `peak ${formatTokens(peakOf(lane.contextTokens))}`,
    lane.cost.usd !== null && formatMoney(lane.cost),
  ]
  return (
    <li>
      <ViewLink
        change={{ lane: lane.lane }}
        isToChart
        className={`-mx-2 block rounded-md py-1.5 pr-2 pl-12 text-xs -outline-offset-2 hover:bg-wash ${isCharted ? 'bg-wash' : ''}`}
      >
        <span className="flex flex-wrap justify-between gap-x-4">
          <span className="flex max-w-full min-w-0 gap-2">
            <span className={`truncate ${isCharted ? 'font-semibold' : ''}`}>{name}</span>
            {isCharted && <span className="shrink-0 text-muted">on the chart</span>}
            {lane.rounds.length > 0 && (
              <span className="shrink-0 font-semibold text-round">
                {countOf(lane.rounds.length, 'compaction')}
              </span>
            )}
          </span>
          <span className="text-muted tabular-nums">{figures.filter(Boolean).join(' · ')}</span>
        </span>
        <Track placed={[{ lane, span }]} range={range} barClass="bg-context" />
      </ViewLink>
    </li>
  )
}

type TrackProps = { placed: PlacedLane[]; range: Range; barClass: string }

function Track({ placed, range, barClass }: TrackProps): ReactNode {
  const percentOf = scaleLinear([range.from, Math.max(range.to, range.from + 1)], [0, 100]).clamp(true)
  return (
    <span aria-hidden className="relative mt-1 flex h-1.5 items-center">
      <span className="h-px grow bg-line" />
      {placed.map(
        ({ lane, span }) =>
          span && (
            <span
              key={lane.lane}
              className={`absolute h-full min-w-1.5 rounded-full ${barClass}`}
              style={{
                left: `min(${percentOf(span.from)}%, 100% - 6px)`,
                width: `${percentOf(span.to) - percentOf(span.from)}%`,
              }}
            />
          ),
      )}
    </span>
  )
}
