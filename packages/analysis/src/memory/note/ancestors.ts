/** A fork, or a session that began with a handoff, holds only part of what was said. The rest is where it came from. */

import { type Lane, MAIN_LANE, type Round, type Session } from '../../sessions/index.ts'
import { findHandedSessionId } from '../history/handed-text.ts'

type Entries = Lane['entries']

const mainLaneOf = ({ lanes }: Session): Lane | undefined => lanes.find(({ lane }) => lane === MAIN_LANE)
const entriesOf = (session: Session): Entries => mainLaneOf(session)?.entries ?? []
const isTurn = (entry: Entries[number]): boolean =>
  entry.type === 'round' || /^(?:prompt|reply|call)$/.test(entry.kind)

/** The round that a session opens with, if nobody had spoken before it. */
export function findOpeningRound(session: Session): Round | undefined {
  const first = entriesOf(session).find(isTurn)
  return first?.type === 'round' ? first : undefined
}

/** The handoff that a session was given before its first reply. */
export function findHandoffItem(session: Session): { sessionId: string; atMs: number | null } | undefined {
  for (const entry of entriesOf(session)) {
    if (entry.type === 'round' || entry.kind === 'reply' || entry.kind === 'call') return undefined
    const sessionId = findHandedSessionId(entry)
    if (sessionId !== undefined) return { sessionId, atMs: entry.atMs }
  }
  return undefined
}

/** The entries that came before a session's own, in the sessions that it descends from. */
function findEarlier(session: Session, sessions: Session[]): Entries {
  const others = sessions.filter((other) => other !== session)
  const [opening, handoff] = [findOpeningRound(session), findHandoffItem(session)]
  const isOpening = (entry: Entries[number] | undefined): boolean =>
    entry?.type === 'round' && entry.recordId === opening?.recordId
  const origin = others.find((other) =>
    opening
      ? entriesOf(other).some(isOpening) && !isOpening(findOpeningRound(other))
      : other.sessionId === handoff?.sessionId,
  )
  if (!origin) return []
  const entries = entriesOf(origin)
  // The origin may have gone on since.
  const end = entries.findIndex(opening ? isOpening : ({ atMs }) => (atMs ?? 0) > (handoff?.atMs ?? Infinity))
  return [...findEarlier(origin, others), ...(end === -1 ? entries : entries.slice(0, end))]
}

/** The session's conversation from its true start, as far as `others` hold that. */
export function wholeConversation(session: Session, others: Session[]): Lane | undefined {
  const lane = mainLaneOf(session)
  if (!lane) return undefined
  // The records that a round preserved are in both.
  const copied = new Set(lane.entries.flatMap((entry) => (entry.type === 'item' ? entry.recordKey : [])))
  const earlier = findEarlier(session, others).filter(
    (entry) => entry.type === 'round' || !copied.has(entry.recordKey),
  )
  const entries = [...earlier, ...lane.entries]
  return { ...lane, entries, rounds: entries.filter((entry) => entry.type === 'round') }
}
