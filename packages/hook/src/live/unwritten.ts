/** The transcript lags behind the hook's calls. These are the events that it may not hold yet. */
import { join } from 'node:path'
import type { Work } from '@tidemark/advisor/work'
import { readJsonFile } from '@tidemark/config/advisor/files'
import { writePrivateFile } from '@tidemark/config/write-file'
import type { TranscriptEvent } from '@tidemark/transcripts/events'
import { type ItemDraft, MAIN_LANE, type Place, placeItem, placeRound } from '@tidemark/transcripts/item'
import type { HookEvent } from '../agent.ts'
import { ANNOUNCEMENT_FILE } from '../state/files.ts'
import { addEvents, folderOf, type OpenedSession, type SessionRef } from './session.ts'

/** A round that the client has announced. It is kept apart from the state, which a status line may save at any time. */
type Announcement = { roundCount: number; atMs: number }

/** The client writes a round to the transcript well within this time. */
const ROUND_LAG_MS = 60_000
const RECORD_ID = 'unwritten'

function placeOf({ session }: SessionRef, atMs: number): Place {
  return { sessionId: session.sessionId, lane: MAIN_LANE, atMs, locator: '' }
}

/** Until the transcript shows the round, its last request would pass for the context. */
export function announceRound(opened: OpenedSession, work: Work): void {
  const atMs = Date.now()
  const { roundCount } = addEvents(opened, work, [placeRound(placeOf(opened, atMs), RECORD_ID, {})])
  writePrivateFile(
    join(folderOf(opened), ANNOUNCEMENT_FILE),
    JSON.stringify({ roundCount, atMs } satisfies Announcement),
  )
}

export function listUnwrittenRounds(ref: SessionRef, work: Work): TranscriptEvent[] {
  const announced = readJsonFile(join(folderOf(ref), ANNOUNCEMENT_FILE)) as Announcement | null
  const isAhead =
    announced && work.roundCount < announced.roundCount && Date.now() - announced.atMs < ROUND_LAG_MS
  return isAhead ? [placeRound(placeOf(ref, announced.atMs), RECORD_ID, {})] : []
}

function draftsOf(event: HookEvent): ItemDraft[] {
  if (event.type === 'turn-end' && event.reply !== '') return [{ kind: 'reply', text: event.reply }]
  if (event.type !== 'prompt') return []
  const [, name, rest = ''] = /^(\/[\w:-]+)(?:\s+|$)(.*)/s.exec(event.text) ?? []
  return [name ? { kind: 'command', name, text: rest } : { kind: 'prompt', text: event.text }]
}

function placeRequest(place: Place, contextTokens: number): TranscriptEvent {
  return {
    type: 'request',
    ...place,
    requestKey: RECORD_ID,
    isKeyReusable: false,
    purpose: 'ordinary',
    isRelayed: false,
    isFast: false,
    model: null,
    usage: null,
    contextTokens,
    extraCharges: [],
    isOutputFinal: false,
    outputChars: 0,
  }
}

export function listUnwrittenItems(ref: SessionRef, event: HookEvent): TranscriptEvent[] {
  const place = placeOf(ref, Date.now())
  const items = draftsOf(event).map((draft) => placeItem(place, RECORD_ID, 0, draft))
  return event.type === 'turn-end' && event.contextTokens
    ? [placeRequest(place, event.contextTokens), ...items]
    : items
}
