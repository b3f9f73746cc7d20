/** Writing events: the part of a reader that is the same for every agent with one conversation to a file. */
import type { PlanReading, RequestEvent, RoundEvent, SessionMetadata, Workplace } from './events.ts'
import { type ItemDraft, MAIN_LANE, type Place, placeItem, placeRound } from './item.ts'
import type { Output } from './jsonl/format.ts'
import { forget, type Recent, remember } from './recent.ts'
import { emptyMetadata, noteRecord, takeSessionEvent } from './session-metadata.ts'
import { NO_TYPE } from './tally.ts'
import type { OpenCall } from './tool-calls.ts'
import { contextOf } from './usage.ts'

/** What every such reader remembers between records. */
export type Conversation = {
  sessionId: string
  lane: string
  metadata: SessionMetadata
  hasEvents: boolean
  /** For a client that records a branch: where it now works. */
  workplace?: Workplace
  /** By lane, since its last round. */
  segmentBytes: Recent<number>
  openCalls: Recent<OpenCall>
}

export type RequestDraft = Pick<RequestEvent, 'requestKey' | 'model' | 'usage'> & Partial<RequestEvent>

export function startConversation(sessionId: string, lane = MAIN_LANE): Conversation {
  return { sessionId, lane, metadata: emptyMetadata(), hasEvents: false, segmentBytes: [], openCalls: [] }
}

/** Events must all name one session, so a header that comes after some of them changes nothing. */
export function identify(
  conversation: Conversation,
  sessionId: string | null,
  lane = conversation.lane,
): void {
  if (sessionId !== null && !conversation.hasEvents) Object.assign(conversation, { sessionId, lane })
}

export function finishConversation(conversation: Conversation, bytes: number, output: Output): void {
  if (conversation.hasEvents)
    output.events.push(takeSessionEvent(conversation, conversation.sessionId, bytes))
}

/** Writes the events of one record, and counts the record. */
export class Recorder {
  readonly place: Place
  private readonly conversation: Conversation
  private readonly output: Output
  private readonly recordBytes: number

  constructor(
    conversation: Conversation,
    output: Output,
    record: { atMs: number | null; locator: string; bytes: number; lane?: string },
  ) {
    const { atMs, locator, bytes, lane = conversation.lane } = record
    this.place = { sessionId: conversation.sessionId, lane, atMs, locator }
    this.conversation = conversation
    this.output = output
    this.recordBytes = bytes
    noteRecord(conversation.metadata, atMs)
    remember(conversation.segmentBytes, lane, (forget(conversation.segmentBytes, lane) ?? 0) + bytes)
  }

  private emit(event: Output['events'][number]): void {
    this.conversation.hasEvents = true
    this.conversation.metadata.hasMainLane ||= this.place.lane === MAIN_LANE
    this.output.events.push(event)
  }

  items(recordId: string, drafts: ItemDraft[], firstPart = 0): void {
    drafts.forEach((draft, index) => this.emit(placeItem(this.place, recordId, firstPart + index, draft)))
  }

  /** False, and no event, for usage that is all zeros, as an aborted reply leaves. Null usage is unknown. */
  request(draft: RequestDraft): boolean {
    const contextTokens = draft.usage ? contextOf(draft.usage) : 0
    if (draft.usage && contextTokens + draft.usage.outputTokens === 0) return false
    const hidesContext = draft.metering === 'output-only' || draft.metering === 'running-total'
    this.emit({
      type: 'request',
      ...this.place,
      isKeyReusable: false,
      purpose: 'ordinary',
      isRelayed: false,
      isFast: false,
      contextTokens: contextTokens === 0 || hidesContext ? null : contextTokens,
      extraCharges: [],
      isOutputFinal: true,
      outputChars: 0,
      cwd: this.conversation.workplace?.cwd,
      gitBranch: this.conversation.workplace?.gitBranch,
      ...draft,
    })
    return true
  }

  /** Ends the lane's segment. None of these clients documents what its summariser is sent. */
  round(recordId: string, known: Partial<RoundEvent>): void {
    const { segmentBytes } = this.conversation
    const bytes = (forget(segmentBytes, this.place.lane) ?? this.recordBytes) - this.recordBytes
    remember(segmentBytes, this.place.lane, this.recordBytes)
    this.amendRound(recordId, { segmentBytes: bytes, isSummariserOpaque: true, ...known })
  }

  amendRound(recordId: string, known: Partial<RoundEvent>): void {
    this.emit(placeRound(this.place, recordId, known))
  }

  plan(reading: PlanReading): void {
    this.emit({ type: 'plan', sessionId: this.place.sessionId, reading })
  }

  unknown(...types: unknown[]): void {
    this.output.countUnknown(
      types.map((type) => (typeof type === 'string' && type !== '' ? type : NO_TYPE)).join('/'),
    )
  }
}
