import { asChoice, asText, asWhole, type RawSearch } from '../../url/params.ts'
import { parseTrial, type Trial } from '../advisor/search.ts'

/** With the settings on trial, where the Advisor page opened the session. */
export type SessionSearch = Trial & {
  /** The lane on the chart. */
  lane?: string
  /** The record id of the open round. */
  round?: string
  /** The lane whose transcript is open, at `entry` or else at `request`. Both count from 1, as on screen. */
  transcript?: string
  entry?: number
  request?: number
  zoom?: string
  handoff?: 'open'
  /** Whether the chart shows what the advisor would have said. */
  advice?: 'shown'
}

export function parseSessionSearch(raw: RawSearch): SessionSearch {
  return {
    ...parseTrial(raw),
    lane: asText(raw.lane),
    round: asText(raw.round),
    transcript: asText(raw.transcript),
    entry: asWhole(raw.entry),
    request: asWhole(raw.request),
    zoom: asText(raw.zoom),
    handoff: asChoice(raw.handoff, ['open']),
    advice: asChoice(raw.advice, ['shown']),
  }
}

export function atEntry(lane: string, entryIndex: number): SessionSearch {
  return { transcript: lane, entry: entryIndex + 1, request: undefined }
}

export function atRequest(lane: string, requestIndex: number): SessionSearch {
  return { transcript: lane, entry: undefined, request: requestIndex + 1 }
}

export const NO_TRANSCRIPT: SessionSearch = { transcript: undefined, entry: undefined, request: undefined }
