/** A round is spread over up to three records: the boundary, the summary, and the `/compact` command. */
import type { RoundEvent } from '../events.ts'
import { type Place, placeRound } from '../item.ts'
import { asCount, asObject, asStrings, type JsonObject } from '../json.ts'
import { textOf } from './content.ts'
import type { LaneState } from './state.ts'

function openRound(lane: LaneState, recordId: string, hasSummary: boolean): { segmentBytes: number } {
  const { segmentBytes } = lane
  lane.segmentBytes = 0
  lane.latestRound = { recordId, hasSummary, isFresh: true }
  return { segmentBytes }
}

export function fromBoundary(
  lane: LaneState,
  place: Place,
  recordId: string,
  record: JsonObject,
): RoundEvent {
  const metadata = asObject(record.compactMetadata)
  const preserved = asObject(metadata.preservedMessages).uuids
  return placeRound(place, recordId, {
    ...openRound(lane, recordId, false),
    trigger: metadata.trigger === 'auto' || metadata.trigger === 'manual' ? metadata.trigger : 'unknown',
    reportedPreTokens: asCount(metadata.preTokens),
    durationMs: asCount(metadata.durationMs),
    preservedRecordIds: Array.isArray(preserved) ? asStrings(preserved) : null,
  })
}

/** Old clients write no boundary, so a summary that has none to join opens a round by itself. */
export function fromSummary(lane: LaneState, place: Place, recordId: string, record: JsonObject): RoundEvent {
  const summary = textOf(asObject(record.message).content, '')
  const round = lane.latestRound
  if (round === null || round.hasSummary || !round.isFresh) {
    return placeRound(place, recordId, { ...openRound(lane, recordId, true), summary })
  }
  round.hasSummary = true
  return placeRound(place, round.recordId, { ownKey: recordId, summary })
}

/** The command is written after the summary that it asked for. */
export function fromCompactCommand(lane: LaneState, place: Place, focus: string): RoundEvent | null {
  const round = lane.latestRound
  return round?.isFresh && focus !== '' ? placeRound(place, round.recordId, { focus }) : null
}
