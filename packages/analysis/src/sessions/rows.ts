/** The stored rows. Their fields are those of the events, so a field that a reader adds needs no line here. */
import type {
  ItemEvent,
  Metering,
  OtherKeys,
  RequestEvent,
  RoundEvent,
  SessionMetadata,
} from '@tidemark/transcripts/events'

export const MAIN_LANE = 'main'

type RowOf<Event, Replaced extends keyof Event = never> = Omit<
  Event,
  'type' | 'sessionId' | keyof OtherKeys | Replaced
> & {
  /** Order within the transcript, shared by requests, rounds and items. */
  seq: number
  /** The file was rewritten without this record. */
  isGone: boolean
}

/** Its `requestKey` comes from the record alone. See `keys.ts`. */
export type RequestSighting = RowOf<RequestEvent> & {
  metering: Metering | null
  otherKeys?: string[]
  /** Never stored. An `output-only` request that the next total does not cover, since the client began counting afresh. */
  isOutsideTotals?: true
}

/** Its `summary` and `focus` have their secrets masked; the two sizes are of the original. */
export type RoundSighting = RowOf<RoundEvent, 'preservedRecordIds'> & {
  summaryChars: number | null
  summaryBytes: number | null
  preservedRecordKeys: number[] | null
}

/** Record and call ids are kept as hashes, which halves the table. */
export type Item = RowOf<ItemEvent, 'recordId' | 'formerKey' | 'callId' | 'text'> & {
  recordKey: number
  /** From the record alone, where the record key or the part is not. */
  ownKey?: number
  /** The key that it was first stored under, where its record key or its part has changed since. */
  firstKey?: string | number
  callKey: number | null
  /** What the index keeps of the text, with secrets masked: see `keptText`. */
  text: string | null
  /** Of a tool result, to tell unchanged content without storing it. */
  contentHash: number | null
}

export type TranscriptRows = { requests: RequestSighting[]; rounds: RoundSighting[]; items: Item[] }

/** What one file says about one session. */
export type Transcript = TranscriptRows & {
  transcriptId: number
  path: string
  /** The file has left the disk. */
  isGone: boolean
  metadata: SessionMetadata
  /** It is another machine's, which sends no items, only their keys. */
  elsewhere?: { machineId: string; holdsItem: (key: string | number) => boolean }
}

export type SessionRows = { sessionId: string; transcripts: Transcript[] }
