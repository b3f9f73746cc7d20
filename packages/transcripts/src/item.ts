import type { ItemEvent, ItemKind, RoundEvent } from './events.ts'

export const MAIN_LANE = 'main'

/** Where and when a record is. */
export type Place = Pick<ItemEvent, 'sessionId' | 'lane' | 'atMs' | 'locator'>

/** An item before it is placed; `chars` defaults to the length of its text. */
export type ItemDraft = { kind: ItemKind; text: string } & Partial<
  Pick<ItemEvent, 'ownKey' | 'chars' | 'name' | 'tool' | 'callId' | 'status' | 'path' | 'detail'>
>

export function placeItem(place: Place, recordId: string, part: number, draft: ItemDraft): ItemEvent {
  return {
    type: 'item',
    sessionId: place.sessionId,
    lane: place.lane,
    atMs: place.atMs,
    locator: place.locator,
    recordId,
    part,
    ownKey: draft.ownKey,
    kind: draft.kind,
    chars: draft.chars ?? draft.text.length,
    text: draft.text,
    name: draft.name ?? null,
    tool: draft.tool ?? null,
    callId: draft.callId ?? null,
    status: draft.status ?? null,
    path: draft.path ?? null,
    detail: draft.detail ?? null,
  }
}

export function placeRound(place: Place, recordId: string, known: Partial<RoundEvent>): RoundEvent {
  return {
    type: 'round',
    ...place,
    recordId,
    trigger: 'unknown',
    reportedPreTokens: null,
    durationMs: null,
    segmentBytes: null,
    summary: null,
    focus: null,
    preservedRecordIds: null,
    ...known,
  }
}
