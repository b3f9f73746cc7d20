/** Routes each line of a rollout to the module that understands it. */
import {
  asArray,
  asCount,
  asObject,
  asObjects,
  asString,
  asTimeMs,
  isObject,
  type JsonObject,
} from '../json.ts'
import type { Format, Output, RecordPlace } from '../jsonl/format.ts'
import { finishConversation, Recorder } from '../recorder.ts'
import { joinTexts, words } from '../text.ts'
import {
  followCopy,
  isInheritedLine,
  noteFolder,
  noteTurn,
  readAncestorMeta,
  readOwnMeta,
} from './identity.ts'
import { contextItems, messageId, readPrompt } from './messages.ts'
import { readError, readRateLimits } from './plan.ts'
import { decideTrigger, readCompacted } from './rounds.ts'
import { emitItem, type Reading, type State, startState, startTurn } from './state.ts'
import { readCall, readOutput, readScriptedItem } from './tools.ts'
import { readTokenCount, readUsageRecord } from './usage.ts'

const BOOKKEEPING = words('world_state inter_agent_communication_metadata')
/** Most of these repeat a history item for the screen. */
const IGNORED_EVENTS = words(
  `agent_message agent_reasoning agent_reasoning_raw_content context_compacted exec_command_end patch_apply_end
  web_search_end mcp_tool_call_end view_image_tool_call collab_agent_interaction_end collab_agent_spawn_end
  collab_close_end collab_waiting_end dynamic_tool_call_request dynamic_tool_call_response
  entered_review_mode exited_review_mode thread_rolled_back sub_agent_activity thread_goal_updated`,
)
const IGNORED_COMPLETIONS = words(
  'AgentMessage Reasoning Plan WebSearch McpToolCall ContextCompaction CollabAgentToolCall SubAgentActivity',
)
const IGNORED_HISTORY = words('configuration_update ghost_snapshot compaction')
const CALLS = words('function_call custom_tool_call local_shell_call tool_search_call')
const OUTPUTS = words('function_call_output custom_tool_call_output tool_search_output')

function readModelOutput(reading: Reading, item: JsonObject): void {
  reading.state.replyPart ??= reading.state.nextPart
  if (item.type === 'web_search_call') {
    const text = JSON.stringify(item.action ?? {})
    emitItem(reading, messageId(text), { kind: 'call', name: 'web_search', tool: 'web', text })
  } else if (item.type === 'message' || item.type === 'reasoning') {
    const text = joinTexts(item.content) || joinTexts(item.summary)
    if (text !== '')
      emitItem(reading, messageId(text), { kind: item.type === 'message' ? 'reply' : 'thinking', text })
  } else readCall(reading, item)
}

function readHistoryItem(reading: Reading, item: JsonObject): void {
  const type = asString(item.type) ?? ''
  if (CALLS.has(type) || type === 'reasoning' || type === 'web_search_call' || item.role === 'assistant')
    readModelOutput(reading, item)
  else if (OUTPUTS.has(type)) readOutput(reading, item)
  else if (type === 'message' || type === 'additional_tools') {
    for (const draft of contextItems(item)) emitItem(reading, messageId(draft.text), draft)
  } else if (type === 'agent_message') {
    const text = joinTexts(item.content)
    emitItem(reading, messageId(text), { kind: 'injected', name: 'agent message', text })
  } else if (!IGNORED_HISTORY.has(type)) reading.recorder.unknown('response_item', type)
}

function readCompletion(reading: Reading, item: JsonObject): void {
  const type = asString(item.type) ?? ''
  if (type === 'UserMessage') {
    const images = asObjects(item.content).filter(
      (part) => part.type === 'image' || part.type === 'local_image',
    )
    readPrompt(reading, joinTexts(item.content), images.length)
  } else if (type === 'CommandExecution' || type === 'FileChange') readScriptedItem(reading, item)
  else if (!IGNORED_COMPLETIONS.has(type)) reading.recorder.unknown('item_completed', type)
}

function readEvent(reading: Reading, event: JsonObject): void {
  const { state } = reading
  const type = asString(event.type) ?? ''
  if (type === 'token_count') {
    readRateLimits(reading, event)
    readTokenCount(reading, event)
  } else if (type === 'error') readError(reading, event)
  else if (type === 'item_completed') readCompletion(reading, asObject(event.item))
  else if (type === 'user_message') {
    readPrompt(
      reading,
      asString(event.message) ?? '',
      asArray(event.images).length + asArray(event.local_images).length,
    )
  } else if (type === 'task_started' || type === 'task_complete' || type === 'turn_aborted') {
    decideTrigger(reading, type === 'task_complete')
    readError(reading, asObject(event.error))
    if (type === 'task_started') noteTurn(state, asString(event.turn_id))
    state.turn = startTurn()
    state.replyPart = null
    state.metadata.windowTokens = asCount(event.model_context_window) ?? state.metadata.windowTokens
  } else if (type === 'thread_name_updated') {
    if (event.thread_id === state.sessionId) state.metadata.generatedTitle = asString(event.thread_name)
  } else if (!IGNORED_EVENTS.has(type)) reading.recorder.unknown('event_msg', type)
}

function translate(state: State, record: JsonObject, place: RecordPlace, output: Output): void {
  const type = asString(record.type) ?? ''
  const payload = asObject(record.payload)
  const isHeader = type === 'session_meta' && state.familyId === null
  if (isHeader) readOwnMeta(state, payload)
  // A record that is read alone learns its items' numbers from its locator.
  const askedPart = asCount(place.locator.split(':')[1])
  state.nextPart = askedPart ?? state.nextPart
  const isInherited = askedPart === null && isInheritedLine(state, record)
  const locator = `${place.offset}:${state.nextPart}`
  const recorder = new Recorder(state, output, {
    atMs: asTimeMs(record.timestamp),
    locator,
    bytes: place.bytes,
  })
  const reading = { state, recorder }
  followCopy(state, type, payload, recorder.place.atMs)
  if (isHeader) {
    const text = asString(asObject(payload.base_instructions).text)
    if (text !== null)
      recorder.items(asString(payload.id) ?? '', [{ kind: 'standing', name: 'system-prompt', text }])
  } else if (type === 'session_meta') readAncestorMeta(state, payload)
  else if (type === 'turn_context') {
    state.model = asString(payload.model) ?? state.model
    state.effort = asString(payload.effort)
    noteFolder(state, asString(payload.cwd))
  } else if (type === 'event_msg' && payload.type === 'thread_settings_applied') {
    // It states every setting, so one with no tier ends the tier before.
    state.serviceTier = asString(asObject(payload.thread_settings).service_tier)
  } else if (isInherited) return
  else if (type === 'response_item') readHistoryItem(reading, payload)
  else if (type === 'event_msg') readEvent(reading, payload)
  else if (type === 'token_usage_record') readUsageRecord(reading, payload)
  else if (type === 'compacted') readCompacted(reading, payload)
  else if (!BOOKKEEPING.has(type)) recorder.unknown(type)
  decideTrigger(reading, false)
}

export const codexFormat: Format<State> = {
  hasHeader: true,
  start: startState,
  isRecord: (value) => typeof value.type === 'string' && 'timestamp' in value && isObject(value.payload),
  translate,
  finish: finishConversation,
}
