import type { ReplayedAdvice } from '@tidemark/contract/pages/advisor'
import type { LaneView } from '@tidemark/contract/pages/session'
import { type ReactNode, useMemo } from 'react'
import type { LaneRound } from '../rounds/listed-rounds.ts'
import { useWidth } from '../use-width.ts'
import { AdviceMarks } from './advice-marks.tsx'
import { RequestAxis, TokenAxis } from './axes.tsx'
import { CursorLayer } from './cursor-layer.tsx'
import { LimitLines } from './limit-lines.tsx'
import { MarkTrack } from './mark-track.tsx'
import { readRequest } from './read-request.tsx'
import { RoundRules, RoundTrack } from './round-track.tsx'
import { InheritedBand, Sawtooth } from './sawtooth.tsx'
import { peakOf, topOfAxis, xScale, yScale } from './scales.ts'
import type { Zoom } from './use-zoom.ts'

const PLOT_HEIGHT_PX = 176

type ContextChartProps = {
  lane: LaneView
  zoom: Zoom
  openRound: LaneRound | undefined
  advice: ReplayedAdvice['items'] | undefined
}

/** A stack of tracks on one x scale. */
export function ContextChart({ lane, zoom, openRound, advice }: ContextChartProps): ReactNode {
  const [ref, widthPx] = useWidth()
  const peakTokens = useMemo(() => peakOf(lane.contextTokens), [lane.contextTokens])
  const x = xScale(zoom.range, widthPx)
  const y = yScale(topOfAxis(peakTokens, lane.limits), PLOT_HEIGHT_PX)
  const layer = { lane, x, y }
  return (
    <div ref={ref} className="ml-10 text-xs tabular-nums select-none">
      {lane.rounds.length > 0 && <RoundTrack lane={lane} x={x} openRound={openRound} />}
      <div className="relative" style={{ height: y.heightPx }}>
        <TokenAxis x={x} y={y} />
        <svg aria-hidden className="absolute size-full">
          <InheritedBand {...layer} />
          <Sawtooth {...layer} />
          <RoundRules {...layer} openRound={openRound} />
          <LimitLines limits={lane.limits} x={x} y={y} />
        </svg>
        <CursorLayer
          {...layer}
          zoom={zoom}
          label="Context per request"
          read={(at) => readRequest(lane, at)}
        />
        {advice && <AdviceMarks advice={advice} x={x} y={y} />}
      </div>
      <MarkTrack lane={lane} x={x} />
      <RequestAxis x={x} />
    </div>
  )
}
