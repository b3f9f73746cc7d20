/** Routes each entry of a session file. */
import { digest } from '../hash-key.ts'
import { asCount, asObject, asString, asTimeMs, type JsonObject } from '../json.ts'
import type { Format, Output, RecordPlace } from '../jsonl/format.ts'
import { findUuid, namesIn, stemOf } from '../paths.ts'
import { type Conversation, finishConversation, identify, Recorder, startConversation } from '../recorder.ts'
import { joinTexts, words } from '../text.ts'
import { usageBesideCache } from '../usage.ts'
import type { Usage } from '../events.ts'
import { entryId, findKept, type KeptFrom, opensWithLastingIds } from './entries.ts'
import { messageItems, systemItems } from './messages.ts'

type State = Conversation & {
  model: string | null
  keptFrom: KeptFrom
  /** Whether its entries have had their ids from the start. Null before the first entry. */
  hasLastingIds: boolean | null
}

const WITH_ID = ':id'
const BOOKKEEPING = words('session thinking_level_change label custom usage')

function usageOf(recorded: unknown): Usage {
  const { input, output, cacheRead, cacheWrite, cacheWrite1h } = asObject(recorded)
  const usage = usageBesideCache({ input, output, cacheRead, cacheWrite })
  return { ...usage, cacheWrite1hTokens: Math.min(asCount(cacheWrite1h) ?? 0, usage.cacheWriteTokens) }
}

function readHeader(state: State, header: JsonObject): void {
  identify(state, asString(header.id))
  const parentPath = asString(header.parentSession) ?? asString(header.branchedFrom) ?? ''
  state.metadata.parentSessionId = findUuid(namesIn(parentPath).at(-1) ?? '')
  state.metadata.cwd = asString(header.cwd)
  state.model = asString(header.modelId)
  if (state.model !== null) state.hasLastingIds = false
}

function readMessage(
  state: State,
  recorder: Recorder,
  message: JsonObject,
  recordId: string,
  keys: { requestKey: string; ownKey: string },
): void {
  if (message.role === 'assistant') {
    state.model = asString(message.model) ?? state.model
    recorder.request({ ...keys, model: state.model, usage: usageOf(message.usage) })
  }
  const items = messageItems(state, message, recordId)
  if (items) recorder.items(recordId, items)
  else recorder.unknown('message', message.role)
}

function translate(state: State, entry: JsonObject, place: RecordPlace, output: Output): void {
  const type = asString(entry.type) ?? ''
  if (type === 'session') readHeader(state, entry)
  else state.hasLastingIds ??= opensWithLastingIds(entry)
  // An entry that is read alone learns this from its locator.
  const hasLastingId = place.locator.endsWith(WITH_ID) || state.hasLastingIds === true
  const locator = hasLastingId ? place.offset + WITH_ID : place.locator
  const recorder = new Recorder(state, output, { ...place, locator, atMs: asTimeMs(entry.timestamp) })
  const recordId = entryId(entry)
  const keyWithId = digest(recordId, entry.id)
  const key = hasLastingId ? keyWithId : recordId
  const keys = { requestKey: key, ownKey: entry.id === undefined ? recordId : keyWithId }
  // Any entry may carry the usage of a call that the client made for it.
  const hasCall =
    type !== 'message' &&
    recorder.request({
      ...keys,
      purpose: 'side',
      model: asString(entry.model) ?? state.model,
      usage: usageOf(entry.usage),
    })
  if (type === 'message') readMessage(state, recorder, asObject(entry.message), recordId, keys)
  else if (type === 'compaction') {
    const kept = findKept(entry, state.keptFrom, place)
    state.keptFrom = kept?.from ?? state.keptFrom
    recorder.round(key, {
      ownKey: keys.ownKey,
      summary: asString(entry.summary),
      reportedPreTokens: asCount(entry.tokensBefore),
      preservedRecordIds: kept?.ids ?? null,
      summarisingKey: hasCall ? key : undefined,
    })
    recorder.items(recordId, systemItems(asObject(entry.systemMessage)))
  } else if (type === 'branch_summary' || type === 'custom_message') {
    recorder.items(recordId, [
      { kind: 'injected', name: type, text: joinTexts(entry.summary ?? entry.content) },
    ])
  } else if (type === 'model_change') state.model = asString(entry.modelId) ?? state.model
  else if (type === 'session_info') state.metadata.customTitle = asString(entry.name)
  else if (!BOOKKEEPING.has(type)) recorder.unknown(type)
}

export const piFormat: Format<State> = {
  hasHeader: true,
  start: (path) => ({
    ...startConversation(findUuid(stemOf(path)) ?? stemOf(path)),
    model: null,
    hasLastingIds: null,
    keptFrom: { offset: 0, index: 0 },
  }),
  isRecord: (value) => typeof value.type === 'string' && typeof value.timestamp === 'string',
  translate,
  finish: finishConversation,
}
