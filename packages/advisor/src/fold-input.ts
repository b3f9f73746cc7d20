import type { AdvisorSettings } from '@tidemark/config/advisor/settings'
import type { ItemEvent, RequestEvent, RoundEvent } from '@tidemark/transcripts/events'

/** The fields that the advisor reads, which stored rows have too. */
export type Item = Pick<
  ItemEvent,
  'type' | 'atMs' | 'kind' | 'text' | 'name' | 'tool' | 'callId' | 'status' | 'path' | 'locator' | 'detail'
>
export type Request = Pick<
  RequestEvent,
  'type' | 'atMs' | 'model' | 'isFast' | 'priceOption' | 'usage' | 'contextTokens'
>
export type Round = Pick<RoundEvent, 'type' | 'atMs' | 'trigger' | 'reportedPreTokens'>
export type LaneEvent = Item | Request | Round

export type FoldContext = { settings: AdvisorSettings; cwd: string | null }
