import type { WindowLimits } from '@tidemark/contract/pages/session'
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
  const pxPerRequest = Math.max(1, widthPx) / (range.to - range.from)
  return {
    range,
    widthPx,
    toPx: (position) => (position - range.from) * pxPerRequest,
    fromPx: (px) => range.from + px / pxPerRequest,
  }
}

export function requestAtPx(x: XScale, px: number): number {
  return clamp(Math.floor(x.fromPx(px)), Math.floor(x.range.from), Math.ceil(x.range.to) - 1)
}

export function yScale(topTokens: number, heightPx: number): YScale {
  return { topTokens, heightPx, toPx: (tokens) => heightPx * (1 - tokens / topTokens) }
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

/** Whole multiples of 1, 2 or 5 times a power of ten, in at most `maxSteps` steps. */
export function ticksBetween(low: number, high: number, maxSteps: number): number[] {
  const rough = Math.max(1, (high - low) / Math.max(1, maxSteps))
  const power = 10 ** Math.floor(Math.log10(rough))
  const step = power * ([1, 2, 5].find((multiple) => multiple * power >= rough) ?? 10)
  const first = Math.ceil(low / step)
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => (first + index) * step)
}

/** Null where the window is unknown, or the context shows that it was larger then. */
export function windowShare(contextTokens: number, { windowTokens }: WindowLimits): number | null {
  return windowTokens === null || contextTokens > windowTokens ? null : contextTokens / windowTokens
}
