/** The `compacted` record, and the trigger that its turn shows. */
import { digest } from '../hash-key.ts'
import { asObjects, asString, type JsonObject } from '../json.ts'
import { recall } from '../recent.ts'
import { joinTexts } from '../text.ts'
import { contextItems, messageId } from './messages.ts'
import { emitItem, inLane, originOf, type Reading, threadOf } from './state.ts'

/** A summary that the client wrote itself came from the request before it. One that the provider wrote may have none. */
function findSummarisingKey(
  { state }: Reading,
  compacted: JsonObject,
  hasSummary: boolean,
): string | undefined {
  const responseId = asString(compacted.compaction_response_id)
  if (responseId !== null) return recall(state.requestKeys, responseId)
  return hasSummary && state.turn.requestCount > 0 ? state.requestKeys.at(-1)?.[1] : undefined
}

export function readCompacted(reading: Reading, compacted: JsonObject): void {
  const { state, recorder } = reading
  const summary = asString(compacted.message)
  const history = asObjects(compacted.replacement_history)
  const windowId = asString(compacted.window_id)
  const recordId = windowId ?? digest(originOf(state), summary, history)
  const ownKey = windowId ?? digest(threadOf(state), recorder.place.atMs ?? recordId, summary, history)
  const summarisingKey = findSummarisingKey(reading, compacted, summary !== null)
  if (summarisingKey !== undefined) state.turn.requestCount -= 1

  const keptTexts = history
    .filter((item) => (item.role === 'user' || item.role === 'assistant') && contextItems(item).length === 0)
    .map(({ content }) => joinTexts(content))
    .filter((text) => text !== summary)
  recorder.round(recordId, {
    ownKey,
    summary,
    summarisingKey,
    preservedRecordIds: Array.isArray(compacted.replacement_history)
      ? keptTexts.map((text) => inLane(state, messageId(text)))
      : null,
  })
  for (const draft of history.flatMap(contextItems)) emitItem(reading, messageId(draft.text), draft)
  state.turn.undecidedRoundId = ownKey
  state.requestKeys = []
  state.replyPart = null
}

/** `/compact` runs as a turn of its own, so a round is automatic if its turn holds anything else. */
export function decideTrigger({ state: { turn }, recorder }: Reading, isTurnComplete: boolean): void {
  const isAuto = turn.hasPrompt || turn.requestCount > 0
  if (turn.undecidedRoundId === null || !(isAuto || isTurnComplete)) return
  recorder.amendRound(turn.undecidedRoundId, { trigger: isAuto ? 'auto' : 'manual' })
  turn.undecidedRoundId = null
}
