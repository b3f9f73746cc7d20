import type { WindowLimits } from '@tidemark/contract/pages/session'
import { scaleLinear } from 'd3-scale'
import { clamp, type Range } from './zoom.ts'

/** The x axis that every track of the chart shares. */
export type XScale = {
  range: Range
  widthPx: number
  toPx: (position: number) => number
  fromPx: (px: number) => number
}

export type YScale = { topTokens: number; heightPx: number; toPx: (tokens: number) => number }

export function xScale(range: Range, widthPx: number): XScale {
  const toPx = scaleLinear([range.from, range.to], [0, Math.max(1, widthPx)])
  return { range, widthPx, toPx, fromPx: (px) => toPx.invert(px) }
}

export function requestAtPx(x: XScale, px: number): number {
  return clamp(Math.floor(x.fromPx(px)), Math.floor(x.range.from), Math.ceil(x.range.to) - 1)
}

export function yScale(topTokens: number, heightPx: number): YScale {
  return { topTokens, heightPx, toPx: scaleLinear([0, topTokens], [heightPx, 0]) }
}

export function peakOf(values: readonly number[]): number {
  return values.reduce((peak, value) => Math.max(peak, value), 0)
}

/** A limit further than this above the peak would flatten the line, so it is named and not drawn. */
const FURTHEST_LIMIT = 3
const HEADROOM = 1.08

export function topOfAxis(peakTokens: number, { thresholdTokens, windowTokens }: WindowLimits): number {
  const lowestLimit = thresholdTokens ?? windowTokens ?? 0
  const limit = lowestLimit <= peakTokens * FURTHEST_LIMIT ? lowestLimit : 0
  const window = limit > 0 && (windowTokens ?? 0) <= limit * 1.5 ? (windowTokens ?? 0) : 0
  return Math.max(1, peakTokens, limit, window) * HEADROOM
}

/** Null where the window is unknown, or the context shows that it was larger then. */
export function windowShare(contextTokens: number, { windowTokens }: WindowLimits): number | null {
  return windowTokens === null || contextTokens > windowTokens ? null : contextTokens / windowTokens
}
