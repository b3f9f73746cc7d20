import type { SessionMetadata, Usage } from '@tidemark/transcripts/events'
import { type Item, type RequestSighting, type RoundSighting, MAIN_LANE } from './rows.ts'

/** What says where one sighting is, and means nothing once the sightings are merged. */
type Placing = 'seq' | 'locator' | 'isGone'

/** A request, derived from all its sightings. */
export type Request = Omit<
  RequestSighting,
  Placing | 'otherKeys' | 'isKeyReusable' | 'isRelayed' | 'lateByItemCount'
> & {
  type: 'request'
  /** A fork's copy of a request that another session owns and pays for. */
  isInherited: boolean
}

/** An ordinary request with a known context: one point of its lane's sawtooth. */
export type LaneRequest = Request & { usage: Usage; contextTokens: number }

export type Round = Omit<RoundSighting, Placing | 'summarisingKey' | 'concurrentRequestCount'> & {
  type: 'round'
  isInherited: boolean
  /** Counts from 1 in each lane. */
  roundNumber: number
  /** How many of the lane's `requests` came before it. */
  requestsBefore: number
  /** The nearest requests of the lane, never across another round. */
  before: LaneRequest | null
  after: LaneRequest | null
  /** Empty where the client does not record them; more than one after a retry. */
  summarisingCalls: Request[]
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

/** How many of the main lane's requests are its own, and how many it inherited. */
export function findBasis({ lanes }: Session): [ownCount: number, inheritedCount: number] {
  const requests = lanes.find(({ lane }) => lane === MAIN_LANE)?.requests ?? []
  const inheritedCount = requests.filter(({ isInherited }) => isInherited).length
  return [requests.length - inheritedCount, inheritedCount]
}
