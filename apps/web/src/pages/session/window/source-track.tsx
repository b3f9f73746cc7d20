import type { LaneView } from '@tidemark/contract/pages/session'
import type { LaneWindow } from '@tidemark/contract/pages/window'
import { SOURCE_NAMES } from '@tidemark/contract/words/cost'
import { formatCount, formatTokens } from '@tidemark/contract/words/format'
import { type ReactNode, useMemo } from 'react'
import { ChartTooltip } from '../../../charts/chart-tooltip.tsx'
import { Legend, Swatch } from '../../../charts/legend.tsx'
import { Explain } from '../../../components/explain.tsx'
import { Loaded } from '../../../components/states.tsx'
import { useChangeSearch } from '../../../url/filter.ts'
import { SOURCE_COLORS } from '../../window/source-colors.ts'
import { TokenAxis } from '../chart/axes.tsx'
import { CursorLayer, type Voice } from '../chart/cursor-layer.tsx'
import { outlineOf } from '../chart/outline.ts'
import { peakOf, type XScale, xScale, yScale } from '../chart/scales.ts'
import type { Zoom } from '../chart/use-zoom.ts'
import { atRequest, type SessionSearch } from '../search.ts'
import { useWidth } from '../use-width.ts'
import { type Band, stackSources } from './stack.ts'
import { useLaneWindow } from './use-lane-window.ts'

const PLOT_HEIGHT_PX = 160
const HEADROOM = 1.04

type TrackProps = { lane: LaneView; x: XScale; zoom: Zoom }

function voiceOf(bands: Band[]): Voice {
  const titleOf = (index: number): string => `Request ${formatCount(index + 1)}`
  const rowsOf = (index: number): { label: string; value: string; mark: ReactNode }[] =>
    bands
      .filter(({ tokens }) => tokens[index])
      .map(({ source, tokens }) => ({
        label: SOURCE_NAMES[source],
        value: `~${formatTokens(tokens[index] ?? 0)}`,
        mark: <Swatch color={SOURCE_COLORS[source]} />,
      }))
  return {
    label: 'Context by source',
    describe: (index) =>
      [titleOf(index), ...rowsOf(index).map(({ label, value }) => `${label}: ${value}`)].join('. '),
    show: (index) => <ChartTooltip title={titleOf(index)} rows={rowsOf(index)} />,
  }
}

function Stack({ lane, x, zoom, sources }: TrackProps & Pick<LaneWindow, 'sources'>): ReactNode {
  const changeSearch = useChangeSearch<SessionSearch>()
  const bands = useMemo(() => stackSources(sources), [sources])
  const peakTokens = useMemo(() => peakOf(lane.contextTokens), [lane.contextTokens])
  const y = yScale(Math.max(1, peakTokens) * HEADROOM, PLOT_HEIGHT_PX)
  const breaks = lane.rounds.map((round) => round.requestsBefore)
  return (
    <div className="relative mb-4" style={{ height: y.heightPx }}>
      <TokenAxis x={x} y={y} />
      <svg aria-hidden className="absolute size-full">
        {bands.map(({ source, tops }) => (
          <path
            key={source}
            data-source={source}
            d={outlineOf(tops, [0, tops.length], breaks, x, y).area}
            style={{ fill: SOURCE_COLORS[source] }}
          />
        ))}
      </svg>
      <CursorLayer
        lane={lane}
        x={x}
        y={y}
        zoom={zoom}
        voice={voiceOf(bands)}
        onOpen={(requestIndex) => changeSearch(atRequest(lane.lane, requestIndex))}
      />
    </div>
  )
}

/** The sawtooth again, on the same x scale, split by what put the tokens there. */
export function SourceTrack(props: Omit<TrackProps, 'x'>): ReactNode {
  const [ref, widthPx] = useWidth()
  const x = xScale(props.zoom.range, widthPx)
  const query = useLaneWindow(props.lane.lane)
  const items = (query.data?.sources ?? []).map(({ source }) => ({
    label: SOURCE_NAMES[source],
    mark: <Swatch color={SOURCE_COLORS[source]} />,
  }))
  return (
    <div ref={ref} className="ml-10 tabular-nums select-none">
      <div className="mb-4 flex flex-wrap items-center justify-between gap-x-6 gap-y-2 max-sm:-ml-10">
        <h3 className="font-semibold">
          By source, estimated <Explain topic="attribution" />
        </h3>
        {items.length > 0 && <Legend items={items} />}
      </div>
      <Loaded query={query} what="the sources" height={PLOT_HEIGHT_PX}>
        {({ sources }) => <Stack {...props} x={x} sources={sources} />}
      </Loaded>
    </div>
  )
}
