/** The counts of one replayed lane, which add up across sessions. */
import type { StoredEvent } from '../lane-events.ts'
import { withHindsight } from './hindsight.ts'
import type { Position, Replay } from './replay.ts'

/** A longer gap is a break, and no part of the hours worked. */
const MAX_GAP_MS = 1_800_000

export type Tally = {
  suggestionCount: number
  mostPerSegment: number
  precededRoundCount: number
  judgedCount: number
  midTaskCount: number
  sameWorkCount: number
}

export type LaneScore = {
  activeMs: number
  autoRoundCount: number
  /** Automatic rounds that any advice at a turn's end could have preceded. */
  pausedRoundCount: number
  /** Automatic rounds with a suggestion or the overflow warning in that half. */
  warnedRoundCount: number
  advisor: Tally
  everyFiftyCalls: Tally
  atWindowShare: Tally
}

type SegmentSpan = { from: Position; to: Position; endsInAutoRound: boolean }

function listSegments(events: readonly StoredEvent[]): SegmentSpan[] {
  const segments: SegmentSpan[] = []
  let from: Position = { eventCount: 0, requestCount: 0 }
  let requestCount = 0
  events.forEach((event, eventCount) => {
    if (event.type === 'request') requestCount++
    if (event.type !== 'round' && !(event.type === 'item' && event.detail?.isClear)) return
    const endsInAutoRound = event.type === 'round' && event.trigger === 'auto' && !event.isInherited
    segments.push({ from, to: { eventCount, requestCount }, endsInAutoRound })
    from = { eventCount, requestCount }
  })
  return [...segments, { from, to: { eventCount: events.length, requestCount }, endsInAutoRound: false }]
}

function measureActiveMs(events: readonly StoredEvent[]): number {
  let activeMs = 0
  let latestMs = -Infinity
  for (const { atMs, isInherited } of events) {
    if (isInherited || atMs === null || atMs <= latestMs) continue
    if (atMs - latestMs <= MAX_GAP_MS) activeMs += atMs - latestMs
    latestMs = atMs
  }
  return activeMs
}

const isIn = (position: Position, { from, to }: SegmentSpan): boolean =>
  position.eventCount > from.eventCount && position.eventCount <= to.eventCount

/** By requests. */
const isInSecondHalf = (position: Position, segment: SegmentSpan): boolean =>
  isIn(position, segment) && 2 * position.requestCount > segment.from.requestCount + segment.to.requestCount

export function scoreLane(events: readonly StoredEvent[], replay: Replay): LaneScore {
  const segments = listSegments(events)
  const forced = segments.filter(({ endsInAutoRound }) => endsInAutoRound)
  const judge = withHindsight(events, replay.turnEnds)
  const countPreceded = (positions: Position[]): number =>
    forced.filter((segment) => positions.some((position) => isInSecondHalf(position, segment))).length

  const tally = (positions: Position[]): Tally => {
    const suggestions = positions.map((position) => ({ ...position, ...judge(position) }))
    const judged = suggestions.filter(({ isSameWork }) => isSameWork !== null)
    return {
      suggestionCount: positions.length,
      mostPerSegment: segments.reduce(
        (most, segment) => Math.max(most, positions.filter((position) => isIn(position, segment)).length),
        0,
      ),
      precededRoundCount: countPreceded(suggestions.filter(({ isAtTurnEnd }) => isAtTurnEnd)),
      judgedCount: judged.length,
      midTaskCount: judged.filter(({ isAtTurnEnd, isSameWork }) => isSameWork || !isAtTurnEnd).length,
      sameWorkCount: judged.filter(({ isSameWork }) => isSameWork).length,
    }
  }
  return {
    activeMs: measureActiveMs(events),
    autoRoundCount: forced.length,
    pausedRoundCount: countPreceded(replay.turnEnds),
    warnedRoundCount: countPreceded(replay.advice.filter(({ kind }) => kind !== 'cold-cache')),
    advisor: tally(replay.advice.filter(({ kind }) => kind === 'pause')),
    everyFiftyCalls: tally(replay.everyFiftyCalls),
    atWindowShare: tally(replay.atWindowShare),
  }
}
