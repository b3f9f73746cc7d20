/** Routes each entry of a session file. */
import { digest } from '../hash-key.ts'
import { asCount, asObject, asString, asTimeMs, type JsonObject } from '../json.ts'
import type { Format, Output, RecordPlace } from '../jsonl/format.ts'
import { findUuid, namesIn, stemOf } from '../paths.ts'
import { type Conversation, finishConversation, identify, Recorder, startConversation } from '../recorder.ts'
import { joinTexts, words } from '../text.ts'
import { entryId, findKept, type KeptFrom, opensWithLastingIds } from './entries.ts'
import { messageItems, systemItems } from './messages.ts'
import { findLoggedSession, isInProjectFolder, isLogRecord } from './subagent-files.ts'
import { messageKeys, requestIn, usageOf } from './usage.ts'

type State = Conversation & {
  path: string
  model: string | null
  keptFrom: KeptFrom
  /** Whether its entries have had their ids from the start. Null before the first entry. */
  hasLastingIds: boolean | null
}

const WITH_ID = ':id'
const BOOKKEEPING = words('session thinking_level_change label custom usage')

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
  if (message.role === 'assistant') state.model = asString(message.model) ?? state.model
  const request = requestIn(message, state.model)
  const mayBeChild = state.metadata.parentSessionId !== null || !isInProjectFolder(state.path)
  if (request)
    recorder.request({ ...keys, ...request, copyKeys: mayBeChild ? messageKeys(message) : undefined })
  const items = messageItems(state, message, recordId)
  if (items) recorder.items(recordId, items)
  else recorder.unknown('message', message.role)
}

/** Only a log's requests are read, which count if the child's own file is missing. */
function readLogRecord(state: State, record: JsonObject, place: RecordPlace, output: Output): void {
  const message = asObject(record.message)
  const request = requestIn(message, asString(record.model))
  if (!request) return
  if (!state.hasEvents) identify(state, findLoggedSession(state.path, record))
  state.metadata.cwd ??= asString(record.cwd)
  const recorder = new Recorder(state, output, { ...place, atMs: asTimeMs(record.timestamp) })
  recorder.request({
    ...request,
    requestKey: entryId(record),
    copyKeys: messageKeys(message),
    isRelayed: true,
  })
}

function translate(state: State, entry: JsonObject, place: RecordPlace, output: Output): void {
  if (isLogRecord(entry)) return readLogRecord(state, entry, place, output)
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
    path,
    model: null,
    hasLastingIds: null,
    keptFrom: { offset: 0, index: 0 },
  }),
  isRecord: (value) =>
    typeof (value.type ?? value.recordType) === 'string' && typeof value.timestamp === 'string',
  translate,
  finish: finishConversation,
}
