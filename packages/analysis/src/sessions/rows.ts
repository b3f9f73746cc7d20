import type {
  CacheClues,
  Charge,
  ItemDetail,
  ItemKind,
  Metering,
  Pricing,
  RequestPurpose,
  SessionMetadata,
  ToolKind,
  ToolStatus,
  Trigger,
  Usage,
} from '@tidemark/transcripts/events'

export const MAIN_LANE = 'main'

type Row = {
  /** Order within the transcript, shared by requests, rounds and items. */
  seq: number
  lane: string
  atMs: number | null
  locator: string
  /** The file was rewritten without this record. */
  isGone: boolean
}

export type RequestSighting = Row &
  Pricing &
  CacheClues & {
    /** From the record alone. See `keys.ts`. */
    requestKey: string
    otherKeys?: string[]
    isKeyReusable: boolean
    purpose: RequestPurpose
    isRelayed: boolean
    usage: Usage | null
    contextTokens: number | null
    extraCharges: Charge[]
    isOutputFinal: boolean
    /** Characters of text and tool input in the reply, against which a stub output count shows. */
    outputChars: number
    metering: Metering | null
    lateByItemCount: number | null
    /** Never stored: see `Request`. */
    isOutsideTotals?: true
  }

export type RoundSighting = Row & {
  recordId: string
  trigger: Trigger
  reportedPreTokens: number | null
  durationMs: number | null
  segmentBytes: number | null
  /** With secrets masked; the two sizes are of the original. */
  summary: string | null
  summaryChars: number | null
  summaryBytes: number | null
  focus: string | null
  preservedRecordKeys: number[] | null
  summarisingKey: string | null
  isSummariserOpaque: boolean | null
  concurrentRequestCount: number | null
}

/** A stored item. Record and call ids are kept as hashes, which halves the table. */
export type Item = Row & {
  recordKey: number
  part: number
  /** From the record alone, where the record key or the part is not. */
  ownKey?: number
  /** The key that it was first stored under, where its record key or its part has changed since. */
  firstKey?: string | number
  kind: ItemKind
  chars: number
  /** What the index keeps of the text, with secrets masked: see `keptText`. */
  text: string | null
  /** Of a tool result, to tell unchanged content without storing it. */
  contentHash: number | null
  name: string | null
  tool: ToolKind | null
  callKey: number | null
  status: ToolStatus | null
  path: string | null
  detail: ItemDetail | null
}

export type TranscriptRows = { requests: RequestSighting[]; rounds: RoundSighting[]; items: Item[] }

/** What one file says about one session. */
export type Transcript = TranscriptRows & {
  transcriptId: number
  path: string
  /** The file has left the disk. */
  isGone: boolean
  metadata: SessionMetadata
}

export type SessionRows = { sessionId: string; transcripts: Transcript[] }
