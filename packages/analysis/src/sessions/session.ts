import type {
  CacheClues,
  Charge,
  Metering,
  Pricing,
  RequestPurpose,
  SessionMetadata,
  Trigger,
  Usage,
} from '@tidemark/transcripts/events'
import type { Item } from './rows.ts'

/** A request, derived from all its sightings. */
export type Request = Pricing &
  CacheClues & {
    type: 'request'
    lane: string
    /** A fork's copy of a request that another session owns and pays for. */
    isInherited: boolean
    purpose: RequestPurpose
    atMs: number | null
    usage: Usage | null
    contextTokens: number | null
    extraCharges: Charge[]
    isOutputFinal: boolean
    outputChars: number
    /** Set where the client does not record each request's usage in full. */
    metering?: Metering | null
    /** An `output-only` request that the next total does not cover, since the client began counting afresh. */
    isOutsideTotals?: true
  }

/** An ordinary request with a known context: one point of its lane's sawtooth. */
export type LaneRequest = Request & { usage: Usage; contextTokens: number }

export type Round = {
  type: 'round'
  recordId: string
  lane: string
  isInherited: boolean
  /** Counts from 1 in each lane. */
  roundNumber: number
  /** How many of the lane's `requests` came before it. */
  requestsBefore: number
  atMs: number | null
  trigger: Trigger
  reportedPreTokens: number | null
  durationMs: number | null
  segmentBytes: number | null
  summary: string | null
  summaryChars: number | null
  summaryBytes: number | null
  focus: string | null
  preservedRecordKeys: number[] | null
  /** The nearest requests of the lane, never across another round. */
  before: LaneRequest | null
  after: LaneRequest | null
  /** Empty where the client does not record them; more than one after a retry. */
  summarisingCalls: Request[]
  /** With no recorded call, nothing shows what the summariser was sent, so it cannot be estimated. */
  isSummariserOpaque?: boolean | null
}

export type LaneItem = Item & {
  type: 'item'
  transcriptId: number
  isInherited: boolean
  /** How many of the lane's `requests` came before it. A reply's own request counts as before. */
  requestsBefore: number
}

export type Lane = {
  lane: string
  label: string | null
  requests: LaneRequest[]
  rounds: Round[]
  /** Items and rounds in transcript order. Holds no items in the first pass. */
  entries: (LaneItem | Round)[]
}

/** A session with every copy merged and every request and round given one owner. */
export type Session = {
  sessionId: string
  metadata: SessionMetadata
  /** The session that owns what this one inherits. */
  inheritsFrom: string | null
  /** The main lane first, if there is one. */
  lanes: Lane[]
  /** Every request that this session pays for, summarising and side calls included. */
  billedRequests: Request[]
}
