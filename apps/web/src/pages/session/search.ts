import { asText, asWhole, oneOf, searchParser } from '../../url/params.ts'
import { TRIAL_READERS } from '../advisor/queries.ts'

export const parseSessionSearch = searchParser({
  // The settings on trial, where the Advisor page opened the session.
  ...TRIAL_READERS,
  /** The lane on the chart. */
  lane: asText,
  /** The record id of the open round. */
  round: asText,
  /** The lane whose transcript is open, at `entry` or else at `request`. Both count from 1, as on screen. */
  transcript: asText,
  entry: asWhole,
  request: asWhole,
  zoom: asText,
  handoff: oneOf(['open']),
  /** Whether the chart shows what the advisor would have said. */
  advice: oneOf(['shown']),
})
export type SessionSearch = ReturnType<typeof parseSessionSearch>

export function atEntry(lane: string, entryIndex: number): SessionSearch {
  return { transcript: lane, entry: entryIndex + 1, request: undefined }
}

export function atRequest(lane: string, requestIndex: number): SessionSearch {
  return { transcript: lane, entry: undefined, request: requestIndex + 1 }
}

export const NO_TRANSCRIPT: SessionSearch = { transcript: undefined, entry: undefined, request: undefined }
