import type { ContextSource } from '@tidemark/contract/pages/enums'
import type { LaneView } from '@tidemark/contract/pages/session'
import type { LaneWindow } from '@tidemark/contract/pages/window'
import { SOURCE_NAMES } from '@tidemark/contract/words/cost'
import { formatCount, formatTokens } from '@tidemark/contract/words/format'
import { type ReactNode, useMemo } from 'react'
import type { Reading } from '../../../charts/chart-tooltip.tsx'
import { Explain } from '../../../components/explain.tsx'
import { type KeyItem, Legend } from '../../../components/legend.tsx'
import { Loaded } from '../../../components/states.tsx'
import { SOURCE_COLORS } from '../../window/source-colors.ts'
import { TokenAxis } from '../chart/axes.tsx'
import { CursorLayer } from '../chart/cursor-layer.tsx'
import { outlineOf } from '../chart/outline.ts'
import { peakOf, type XScale, xScale, yScale } from '../chart/scales.ts'
import type { Zoom } from '../chart/use-zoom.ts'
import { useSessionPart } from '../route.tsx'
import { useWidth } from '../use-width.ts'

const PLOT_HEIGHT_PX = 160
const HEADROOM = 1.04

type TrackProps = { lane: LaneView; x: XScale; zoom: Zoom }

const keyOf = (source: ContextSource): KeyItem => ({
  label: SOURCE_NAMES[source],
  color: SOURCE_COLORS[source],
})

function readBands(bands: Band[], index: number): Reading {
  const rows = bands
    .filter(({ tokens }) => tokens[index])
    .map(({ source, tokens }) => ({ ...keyOf(source), value: `~${formatTokens(tokens[index] ?? 0)}` }))
  return { title: `Request ${formatCount(index + 1)}`, rows }
}

function Stack({ lane, x, zoom, sources }: TrackProps & Pick<LaneWindow, 'sources'>): ReactNode {
  const bands = useMemo(() => stackSources(sources), [sources])
  const peakTokens = useMemo(() => peakOf(lane.contextTokens), [lane.contextTokens])
  const y = yScale(Math.max(1, peakTokens) * HEADROOM, PLOT_HEIGHT_PX)
  const read = (index: number): Reading => readBands(bands, index)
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
      <CursorLayer lane={lane} x={x} y={y} zoom={zoom} label="Context by source" read={read} />
    </div>
  )
}

/** The sawtooth again, on the same x scale, split by what put the tokens there. */
export function SourceTrack(props: Omit<TrackProps, 'x'>): ReactNode {
  const [ref, widthPx] = useWidth()
  const x = xScale(props.zoom.range, widthPx)
  const query = useSessionPart<LaneWindow>('window', { lane: props.lane.lane })
  const items = (query.data?.sources ?? []).map(({ source }) => keyOf(source))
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

/** By request: the source's own tokens, and the height of the stack up to its upper edge. */
type Band = { source: ContextSource; tokens: number[]; tops: number[] }

/** From the top of the stack down, so that each band can be painted from zero over the one before. */
function stackSources(sources: LaneWindow['sources']): Band[] {
  let below: number[] = []
  return sources
    .map(({ source, tokens }) => {
      const tops = tokens.map((count, index) => count + (below[index] ?? 0))
      below = tops
      return { source, tokens, tops }
    })
    .reverse()
}
