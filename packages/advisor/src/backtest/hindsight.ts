/** Judges a suggestion by what happened next. It reads the lane's calls, and none of the advisor's own flags. */
import type { StoredEvent } from '../lane-events.ts'
import type { Position } from './replay.ts'

const NEARBY_CALLS = 10

type Call = { eventIndex: number; editedPath: string | null; command: string | null; hasFailed: boolean }

export type Hindsight = {
  /** The agent made no further call before its turn ended. */
  isAtTurnEnd: boolean
  /** The next calls edit a file that the last ones edited, or run again a command that had failed. Null if none follow. */
  isSameWork: boolean | null
}

function listCalls(events: readonly StoredEvent[]): Call[] {
  const calls: Call[] = []
  const byId = new Map<string | null, Call>()
  events.forEach((event, eventIndex) => {
    if (event.type !== 'item' || event.detail?.isByUser) return
    const made = byId.get(event.callId)
    if (event.kind === 'result' && made) made.hasFailed = event.status === 'error'
    if (event.kind !== 'call') return
    const editedPath = event.tool === 'edit' ? event.path : null
    const call = {
      eventIndex,
      editedPath,
      command: event.tool === 'shell' ? event.text : null,
      hasFailed: false,
    }
    calls.push(call)
    byId.set(event.callId, call)
  })
  return calls
}

function carriesOn(next: Call, earlier: Call): boolean {
  if (next.editedPath !== null) return next.editedPath === earlier.editedPath
  return next.command !== null && earlier.hasFailed && next.command === earlier.command
}

export function withHindsight(
  events: readonly StoredEvent[],
  turnEnds: Position[],
): (position: Position) => Hindsight {
  const calls = listCalls(events)
  return ({ eventCount }) => {
    const found = calls.findIndex(({ eventIndex }) => eventIndex >= eventCount)
    const nextIndex = found === -1 ? calls.length : found
    const before = calls.slice(Math.max(0, nextIndex - NEARBY_CALLS), nextIndex)
    const after = calls.slice(nextIndex, nextIndex + NEARBY_CALLS)
    const turnEnd = turnEnds.find((end) => end.eventCount >= eventCount)
    return {
      isAtTurnEnd: turnEnd !== undefined && turnEnd.eventCount <= (after[0]?.eventIndex ?? Infinity),
      isSameWork:
        after.length === 0 ? null : after.some((next) => before.some((earlier) => carriesOn(next, earlier))),
    }
  }
}
