import type { LaneView } from '@tidemark/contract/pages/session'
import { scaleLinear } from 'd3-scale'
import { type Range, wholeRange } from '../chart/zoom.ts'

type Timed = Pick<LaneView, 'atMs'>

/** `span` is null for a lane without times. */
export type PlacedLane = { lane: LaneView; span: Range | null }
type Placement = { placed: PlacedLane[]; whole: Range }

/** Places every lane by the clock, in milliseconds. */
export function placeByClock(lanes: LaneView[]): Placement {
  const placed = lanes.map((lane) => ({ lane, span: timeRangeOf(lane) }))
  const ends = placed.flatMap(({ span }) => (span ? [span.from, span.to] : []))
  return { placed, whole: timeRangeOf({ atMs: ends }) ?? wholeRange(0) }
}

/** Places the other lanes on the x axis of `main`. */
export function placeByRequests(lanes: LaneView[], main: LaneView): Placement {
  const positionAt = positionFinder(main)
  const placed = placeByClock(lanes.filter((lane) => lane !== main)).placed.map(({ lane, span }) => ({
    lane,
    span: span && { from: positionAt(span.from), to: positionAt(span.to) },
  }))
  return { placed, whole: wholeRange(main.atMs.length) }
}

/** From a lane's earliest request to its latest, in milliseconds; null where none has a time. */
function timeRangeOf({ atMs }: Timed): Range | null {
  const times = atMs.filter((time) => time !== null)
  if (times.length === 0) return null
  return { from: times.reduce((a, b) => Math.min(a, b)), to: times.reduce((a, b) => Math.max(a, b)) }
}

/** Turns a time into a position on the lane's x axis, between the two requests around it. */
export function positionFinder({ atMs }: Timed): (timeMs: number) => number {
  // A scale needs rising times, and a transcript's can be missing or step back.
  const timesMs: number[] = []
  const positions: number[] = []
  atMs.forEach((timeMs, index) => {
    if (timeMs === null || timeMs < (timesMs.at(-1) ?? timeMs)) return
    timesMs.push(timeMs)
    positions.push(index + 0.5)
  })
  const between = scaleLinear(timesMs, positions)
  const [firstMs = Infinity, lastMs = Infinity] = [timesMs[0], timesMs.at(-1)]
  return (timeMs) => {
    if (timeMs < firstMs) return 0
    if (timeMs < lastMs) return between(timeMs)
    return timeMs === lastMs ? (positions.at(-1) ?? 0) : atMs.length
  }
}
