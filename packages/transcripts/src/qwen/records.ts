/** Routes each record of a chat. */
import { callItem, resultItem } from '../gemini/tools.ts'
import { digest } from '../hash-key.ts'
import { type ItemDraft, MAIN_LANE } from '../item.ts'
import { asCount, asObject, asObjects, asString, asTimeMs, isObject, type JsonObject } from '../json.ts'
import type { Format, Output, RecordPlace } from '../jsonl/format.ts'
import { finishConversation, identify, Recorder } from '../recorder.ts'
import { joinTexts, words } from '../text.ts'
import { readCompression } from './rounds.ts'
import { noteAsking, type State, startState } from './state.ts'
import { readReplyContext, readTelemetry } from './usage.ts'

const BOOKKEEPING = words('attribution_snapshot file_history_snapshot slash_command at_command rewind')
/** The client adds what hooks say to a prompt as its last part, and escapes any `<` in it. */
const HOOK_CONTEXT = /^<qwen:user-prompt-submit-context>\n[^<]*<\/qwen:user-prompt-submit-context>$/

function noteSession(state: State, record: JsonObject): void {
  const { metadata } = state
  if (state.lane === MAIN_LANE) identify(state, asString(record.sessionId))
  metadata.cwd ??= asString(record.cwd)
  metadata.gitBranch = asString(record.gitBranch) ?? metadata.gitBranch
  state.workplace = { cwd: asString(record.cwd), gitBranch: asString(record.gitBranch) }
  metadata.clientVersion = asString(record.version) ?? metadata.clientVersion
  metadata.parentSessionId = asString(asObject(record.forkedFrom).sessionId) ?? metadata.parentSessionId
  metadata.windowTokens = asCount(record.contextWindowSize) ?? metadata.windowTokens
}

function replyItems(parts: JsonObject[], cwd: string | null): ItemDraft[] {
  return parts.flatMap((part): ItemDraft | [] => {
    if (isObject(part.functionCall)) return callItem(part.functionCall, cwd)
    const text = asString(part.text)
    return text === null ? [] : { kind: part.thought === true ? 'thinking' : 'reply', text }
  })
}

function resultItems(parts: JsonObject[], { status, resultDisplay }: JsonObject): ItemDraft[] {
  return parts.flatMap(({ functionResponse }) =>
    isObject(functionResponse) ? resultItem(functionResponse, status, asObject(resultDisplay).exitCode) : [],
  )
}

function userItems(lane: string, parts: JsonObject[], { provenance, subtype }: JsonObject): ItemDraft[] {
  const lastText = joinTexts(parts.slice(1).slice(-1))
  const hookText = HOOK_CONTEXT.test(lastText) ? lastText : ''
  const isFromPerson = provenance === undefined ? subtype === undefined : provenance === 'real_user'
  const kind = isFromPerson && lane === MAIN_LANE ? 'prompt' : 'injected'
  const drafts: ItemDraft[] = [
    { kind, text: joinTexts(hookText === '' ? parts : parts.slice(0, -1)) },
    { kind: 'injected', text: hookText },
  ]
  return drafts.filter(({ text }) => text !== '')
}

function translate(state: State, record: JsonObject, place: RecordPlace, output: Output): void {
  noteSession(state, record)
  const recorder = new Recorder(state, output, { ...place, atMs: asTimeMs(record.timestamp) })
  const { type, subtype } = record
  const recordId = asString(record.uuid) ?? digest(record)
  const parts = asObjects(asObject(record.message).parts)
  const payload = asObject(record.systemPayload)
  if (type === 'user' || type === 'tool_result') noteAsking(state, recordId)
  if (type === 'assistant') {
    readReplyContext(state, recorder, recordId, record)
    recorder.items(recordId, replyItems(parts, state.metadata.cwd))
  } else if (type === 'user') recorder.items(recordId, userItems(state.lane, parts, record))
  else if (type === 'tool_result')
    recorder.items(recordId, resultItems(parts, asObject(record.toolCallResult)))
  else if (type !== 'system') recorder.unknown(type)
  else if (subtype === 'ui_telemetry') readTelemetry(state, recorder, recordId, asObject(payload.uiEvent))
  else if (subtype === 'chat_compression') readCompression(state, recorder, recordId, payload, place)
  else if (subtype === 'custom_title') state.metadata.customTitle = asString(payload.customTitle)
  else if (!BOOKKEEPING.has(asString(subtype) ?? '')) recorder.unknown(type, subtype)
}

export const qwenFormat: Format<State> = {
  hasHeader: true,
  start: startState,
  isRecord: (value) => typeof value.type === 'string' && 'uuid' in value && 'sessionId' in value,
  translate,
  finish: finishConversation,
}
