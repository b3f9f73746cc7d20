/** Runs the advisor and two baselines over a past lane, one event at a time, so that none can see what follows. */
import { type DecisionPoint, decide } from '../decide.ts'
import { NO_FIGURES } from '../figures.ts'
import { applyEvent } from '../fold.ts'
import type { FoldContext } from '../fold-input.ts'
import type { StoredEvent } from '../lane-events.ts'
import type { Advice } from '../log.ts'
import { type DecisionInputs } from '../measures.ts'
import { startWork, type Work } from '../work.ts'

const BASELINE_CALLS = 50
const BASELINE_WINDOW_SHARE = 0.8

/** `eventCount` events and `requestCount` requests came before it. */
export type Position = { eventCount: number; requestCount: number }

export type Replay = {
  advice: (Advice & Position)[]
  everyFiftyCalls: Position[]
  atWindowShare: Position[]
  turnEnds: Position[]
}

/** The client tells the hook that a turn has ended. A transcript shows it as a reply that no call follows. */
function opensAnotherTurn(event: StoredEvent): boolean {
  return (
    event.type !== 'item' ||
    event.kind === 'prompt' ||
    event.kind === 'command' ||
    event.detail?.isByUser === true
  )
}

/** Personal figures are left out: they are learned from sessions that lay in the future. */
export function replayLane(
  events: readonly StoredEvent[],
  context: FoldContext,
  limitsOf: (work: Work) => DecisionInputs['limits'],
  messageEvents?: readonly DecisionPoint[],
): Replay {
  const replay: Replay = { advice: [], everyFiftyCalls: [], atWindowShare: [], turnEnds: [] }
  const work = startWork()
  let position: Position = { eventCount: 0, requestCount: 0 }
  let repliedAtMs: number | null = null
  let windowWarnedAtRound = -1

  const consult = (point: DecisionPoint, nowMs: number): void => {
    if (messageEvents?.includes(point) === false) return
    const inputs = { nowMs, settings: context.settings, limits: limitsOf(work), figures: NO_FIGURES }
    const { advice } = decide(work, replay.advice, point, inputs)
    if (advice) replay.advice.push({ ...advice, ...position })
  }
  const endTurn = (): void => {
    if (repliedAtMs === null) return
    replay.turnEnds.push(position)
    consult('turn-end', repliedAtMs)
    repliedAtMs = null
  }

  for (const event of events) {
    if (opensAnotherTurn(event)) endTurn()
    const { callCount } = work.segment
    applyEvent(work, event, context)
    position = {
      eventCount: position.eventCount + 1,
      requestCount: position.requestCount + Number(event.type === 'request'),
    }
    if (event.isInherited) continue

    const nowMs = work.lastAtMs ?? 0
    const kind = event.type === 'item' ? event.kind : event.type
    if (kind === 'reply') repliedAtMs = nowMs
    if (kind === 'call' || kind === 'result') repliedAtMs = null
    if (kind === 'result') consult('tool', nowMs)
    if (kind === 'prompt') consult('prompt', nowMs)

    if (work.segment.callCount > callCount && work.segment.callCount % BASELINE_CALLS === 0)
      replay.everyFiftyCalls.push(position)
    if (kind !== 'request' || windowWarnedAtRound === work.roundCount) continue
    if (
      (work.segment.contextTokens ?? 0) >=
      BASELINE_WINDOW_SHARE * (limitsOf(work).windowTokens ?? Infinity)
    ) {
      replay.atWindowShare.push(position)
      windowWarnedAtRound = work.roundCount
    }
  }
  endTurn()
  return replay
}
