/** Routes each event of a session. Subagents share the file, each under its own `agentId`. */
import { type ItemDraft, MAIN_LANE } from '../item.ts'
import { asCount, asObject, asString, asTimeMs, isObject, type JsonObject } from '../json.ts'
import type { Format, Output, RecordPlace } from '../jsonl/format.ts'
import { forget, recall, remember } from '../recent.ts'
import { finishConversation, identify, Recorder } from '../recorder.ts'
import { nameRemote } from '../remote.ts'
import { linkFolder, shortLabel } from '../session-metadata.ts'
import { words } from '../text.ts'
import { triggerOf } from '../trigger.ts'
import { type State, startState } from './state.ts'
import { callItem, resultItems } from './tools.ts'
import { readReplyOutput, readShutdown, readUsageRecord, usageOf } from './usage.ts'

/** The `model` events repeat a summarising call. */
const BOOKKEEPING = words(
  `session.start session.resume session.info session.warning session.error session.permissions_changed
  session.usage_checkpoint session.mode_changed session.plan_changed session.context_changed session.task_complete
  assistant.turn_start assistant.turn_end abort hook.start hook.end permission.requested permission.completed
  subagent.configured subagent.completed subagent.failed model.turn_started model.turn_ended model.message
  model.response model.model_call_started model.model_call_success model.messages_snapshot`,
)

function noteContext(state: State, context: JsonObject): void {
  const { metadata } = state
  const cwd = asString(context.cwd)
  if (cwd !== null) state.workplace = { cwd, gitBranch: asString(context.branch) }
  metadata.cwd ??= cwd
  if (context.cwd === metadata.cwd) {
    linkFolder(metadata, metadata.cwd, asString(context.gitRoot))
    const host = asString(context.repositoryHost) ?? (context.hostType === 'github' ? 'github.com' : null)
    const repository = asString(context.repository)
    if (host && repository) metadata.remote ??= nameRemote(`${host}:${repository}`) ?? undefined
  }
  metadata.gitBranch = asString(context.branch) ?? metadata.gitBranch
}

/** A failed attempt is billed too, but is no round. */
function readCompaction(state: State, recorder: Recorder, eventId: string, data: JsonObject): void {
  const { lane, atMs } = recorder.place
  const start = forget(state.startedRounds, lane)
  const counts = asObject(data.compactionTokensUsed)
  const model = asString(counts.model) ?? state.model
  const hasCall = recorder.request({ requestKey: eventId, purpose: 'side', model, usage: usageOf(counts) })
  if (data.success !== true) return
  if (lane === MAIN_LANE)
    state.metadata.windowTokens = asCount(data.tokenLimit) ?? state.metadata.windowTokens
  recorder.round(eventId, {
    trigger: triggerOf(data.trigger),
    summary: asString(data.summaryContent),
    durationMs: atMs && start?.atMs ? Math.max(0, atMs - start.atMs) : null,
    summarisingKey: hasCall ? eventId : undefined,
    concurrentRequestCount: start?.requestCount,
  })
}

function textItem(kind: ItemDraft['kind'], content: unknown, name: string | null = null): ItemDraft[] {
  const text = asString(content)
  return text === null ? [] : [{ kind, name, text }]
}

/** `transformedContent` is the message as it was sent, with the client's additions. */
function userItems(lane: string, data: JsonObject): ItemDraft[] {
  const text = asString(data.content) ?? ''
  const sent = asString(data.transformedContent) ?? text
  if (lane !== MAIN_LANE || asString(data.source) !== null) return textItem('injected', sent)
  return [...textItem('prompt', text), ...textItem('injected', sent.replace(text, '').trim())]
}

/** Null for an event that adds nothing to the context. */
function itemsOf(state: State, type: string, lane: string, data: JsonObject): ItemDraft[] | null {
  switch (type) {
    case 'user.message':
      return userItems(lane, data)
    case 'assistant.message':
      return [...textItem('thinking', data.reasoningText), ...textItem('reply', data.content)]
    case 'tool.execution_start':
      return [callItem(state, data)]
    case 'tool.execution_complete':
      return resultItems(state, data)
    case 'system.message':
      return textItem('standing', data.content, 'system-prompt')
    case 'system.notification':
    case 'skill.invoked':
      return textItem('injected', data.content, type)
    default:
      return null
  }
}

function translate(state: State, event: JsonObject, place: RecordPlace, output: Output): void {
  const type = asString(event.type) ?? ''
  const data = asObject(event.data)
  if (type === 'session.start') identify(state, asString(data.sessionId))
  if (type === 'session.start' || type === 'session.resume') {
    noteContext(state, asObject(data.context))
    state.metadata.clientVersion = asString(data.copilotVersion) ?? state.metadata.clientVersion
    state.model = asString(data.selectedModel) ?? state.model
    state.startedRounds = []
  } else if (type === 'session.context_changed') noteContext(state, data)
  const parentCallId = asString(data.parentToolCallId)
  const lane = asString(event.agentId) ?? recall(state.taskLanes, parentCallId) ?? parentCallId ?? MAIN_LANE
  const atMs = asTimeMs(event.timestamp)
  const recorder = new Recorder(state, output, { ...place, atMs, lane })
  const eventId = asString(event.id) ?? `${state.sessionId} ${type} ${atMs}`

  if (type === 'assistant.message') readReplyOutput(state, recorder, eventId, data)
  const items = itemsOf(state, type, lane, data)
  if (items) recorder.items(eventId, items)
  else if (type === 'session.usage_record') readUsageRecord(state, recorder, eventId, data)
  else if (type === 'session.shutdown') readShutdown(state, recorder, eventId, data)
  else if (type === 'session.compaction_start') remember(state.startedRounds, lane, { atMs, requestCount: 0 })
  else if (type === 'session.compaction_complete') readCompaction(state, recorder, eventId, data)
  else if (type === 'session.title_changed') state.metadata.generatedTitle = asString(data.title)
  else if (type === 'session.model_change') {
    if (lane === MAIN_LANE) state.model = asString(data.newModel) ?? state.model
  } else if (type === 'subagent.started') {
    const callId = asString(data.toolCallId) ?? eventId
    const taskLane = remember(state.taskLanes, callId, asString(event.agentId) ?? callId)
    state.metadata.laneLabels[taskLane] = shortLabel(
      asString(data.agentDisplayName) ?? asString(data.agentName) ?? '',
    )
  } else if (!BOOKKEEPING.has(type)) recorder.unknown(type)
}

export const copilotFormat: Format<State> = {
  hasHeader: true,
  start: startState,
  isRecord: (value) => typeof value.type === 'string' && isObject(value.data) && 'timestamp' in value,
  translate,
  finish: finishConversation,
}
