import type { LaneView } from '@tidemark/contract/pages/session'
import { type ReactNode, useId } from 'react'
import { COLORS } from '../../../charts/chart-style.ts'
import { outlineOf } from './outline.ts'
import type { XScale, YScale } from './scales.ts'

export type LayerProps = { lane: LaneView; x: XScale; y: YScale }

/** A lane's context: blue for its own requests, grey for a fork's inherited ones, violet for each drop. */
export function Sawtooth({
  lane,
  x,
  y,
  strokeWidth = 1.75,
}: LayerProps & { strokeWidth?: number }): ReactNode {
  const gradientId = useId()
  const { contextTokens, inheritedRequestCount, rounds } = lane
  const breaks = rounds.map((round) => round.requestsBefore)
  const inherited = outlineOf(contextTokens, [0, inheritedRequestCount], breaks, x, y)
  const own = outlineOf(contextTokens, [inheritedRequestCount, contextTokens.length], breaks, x, y)
  const drops = rounds.map(({ requestsBefore, contextBeforeTokens: before, contextAfterTokens: after }) =>
    before === null || after === null ? '' : `M${x.toPx(requestsBefore)},${y.toPx(before)}V${y.toPx(after)}`,
  )
  return (
    <g fill="none" strokeWidth={strokeWidth} strokeLinejoin="round" strokeLinecap="round">
      <linearGradient id={gradientId} gradientUnits="userSpaceOnUse" x2={0} y2={y.heightPx}>
        <stop stopColor={COLORS.context} stopOpacity={0.3} />
        <stop offset={1} stopColor={COLORS.context} stopOpacity={0.05} />
      </linearGradient>
      <path d={inherited.area} className="fill-rest/15" />
      <path d={inherited.line} className="stroke-rest" />
      <path d={own.area} fill={`url(#${gradientId})`} />
      <path d={own.line} data-series="context" className="stroke-context" />
      <path d={drops.join('')} className="stroke-round" />
    </g>
  )
}

const INHERITED_LABEL_PX = 72

export function InheritedBand({ lane, x, y }: LayerProps): ReactNode {
  const endPx = Math.min(x.widthPx, x.toPx(lane.inheritedRequestCount))
  if (endPx <= 0) return null
  return (
    <g>
      <rect width={endPx} height={y.heightPx} className="fill-rest/10" />
      {endPx > INHERITED_LABEL_PX && (
        <text x={endPx - 8} y={y.heightPx - 8} textAnchor="end" className="fill-muted">
          Inherited
        </text>
      )}
    </g>
  )
}
