/** Routes each record to the module that understands it. */
import type { RequestPurpose } from '../events.ts'
import { type ItemDraft, MAIN_LANE, type Place, placeItem } from '../item.ts'
import { asCount, asObject, asObjects, asString, asTimeMs, isObject, type JsonObject } from '../json.ts'
import type { Format, Output, RecordPlace } from '../jsonl/format.ts'
import { remember } from '../recent.ts'
import { takeSessionEvent } from '../session-metadata.ts'
import { NO_TYPE } from '../tally.ts'
import { words } from '../text.ts'
import { attachmentItems } from './attachments.ts'
import { assistantItems, userItems } from './messages.ts'
import { noteMetadata } from './metadata.ts'
import { markOpening } from './openings.ts'
import { readLimitHit } from './plan.ts'
import { queueItems } from './queue.ts'
import { queuedKey, recordIdOf } from './record-id.ts'
import { fromBoundary, fromCompactCommand, fromSummary } from './rounds.ts'
import { labelLane, laneOf, laneState, type State, startState } from './state.ts'
import { labelFromCall } from './task-calls.ts'
import { toRequest } from './usage.ts'

type Reading = {
  state: State
  record: JsonObject
  recordId: string
  place: Place
  at: RecordPlace
  output: Output
}

const BOOKKEEPING = words(
  `ai-title custom-title pr-link file-history-snapshot file-history-delta last-prompt permission-mode mode
  queue-operation bridge-session atis-latch agent-name api-request api-request-blob api-request-shape
  api-request-route call-started tools-used cost-state worktree-state`,
)
const IGNORED_SYSTEM = words(
  'local_command stop_hook_summary turn_duration away_summary api_error bridge_status informational scheduled_task_fire',
)
const IGNORED_PROGRESS = words(
  'bash_progress hook_progress mcp_progress query_update search_results_received waiting_for_task',
)

/** A summarising call's own file does not say which lane it summarises. */
const UNNAMED_LANE = 'unknown'

function emitItems({ state, record, output, place, recordId }: Reading, drafts: ItemDraft[]): void {
  state.hasConversation ||= drafts.length > 0
  state.metadata.hasMainLane ||= drafts.length > 0 && place.lane === MAIN_LANE
  drafts.forEach((draft, part) =>
    output.events.push(placeItem(place, recordId, part, markOpening(record, draft))),
  )
}

function emitRequest(
  reading: Reading,
  drafts: ItemDraft[],
  purpose: RequestPurpose,
  isRelayed: boolean,
): void {
  const { state, record, recordId, place, output } = reading
  const message = asObject(record.message)
  const requestId = asString(record.requestId)
  const visibleDrafts = drafts.filter(({ kind }) => kind !== 'thinking')
  state.hasConversation = true
  output.events.push(
    toRequest(place, {
      requestKey: asString(message.id) ?? requestId ?? recordId,
      isKeyReusable: requestId === null,
      purpose,
      isRelayed,
      model: asString(message.model),
      usage: message.usage,
      stopReason: message.stop_reason,
      outputChars: visibleDrafts.reduce((sum, { chars, text }) => sum + (chars ?? text.length), 0),
      cwd: asString(record.cwd),
      gitBranch: asString(record.gitBranch),
      cacheClues: {
        cacheMissReason: asString(asObject(asObject(message.diagnostics).cache_miss_reason).type),
        effort: asString(record.effort),
        clientVersion: asString(record.version),
      },
    }),
  )
}

function readAssistant(reading: Reading, isRelayed: boolean): void {
  const { state, record, place } = reading
  const message = asObject(record.message)
  const drafts = assistantItems(state, message)
  // The client writes its own errors and notices as replies of this model.
  const isNotice = message.model === '<synthetic>'
  if (state.role.kind === 'summariser') {
    if (!isNotice)
      emitRequest({ ...reading, place: { ...place, lane: UNNAMED_LANE } }, drafts, 'summarising', false)
  } else if (isNotice) {
    emitItems(
      reading,
      drafts.map(({ text }) => ({ kind: 'injected', name: 'client notice', text })),
    )
    const hit = readLimitHit(record, drafts[0]?.text ?? '', place.atMs)
    if (hit) reading.output.events.push({ type: 'plan', sessionId: place.sessionId, reading: hit })
  } else {
    emitRequest(reading, drafts, 'ordinary', isRelayed)
    emitItems(reading, drafts)
    for (const { tool, callId } of drafts)
      if (tool === 'task' && callId) remember(state.taskCallOffsets, callId, reading.at.offset)
    const { latestRound } = laneState(state, place.lane)
    if (latestRound) latestRound.isFresh = false
  }
}

function readUser(reading: Reading): void {
  const { state, record, recordId, place, output } = reading
  const lane = laneState(state, place.lane)
  if (record.isCompactSummary === true) {
    state.hasConversation = true
    output.events.push(fromSummary(lane, place, recordId, record))
    return
  }
  const drafts = userItems(state, record, recordId, place.lane === MAIN_LANE)
  emitItems(reading, drafts)
  for (const { kind, name, text, callId = null, detail } of drafts) {
    if (detail?.lane) labelFromCall(state, reading.at, callId, detail.lane)
    const focus = kind === 'command' && name === '/compact' ? fromCompactCommand(lane, place, text) : null
    if (focus) output.events.push(focus)
    // A subagent's first message is its brief.
    if (kind === 'injected' && place.lane !== MAIN_LANE && !lane.hasLabel) labelLane(state, place.lane, text)
  }
}

function readSystem(reading: Reading): void {
  const { state, record, recordId, place, output } = reading
  const subtype = asString(record.subtype)
  if (subtype === 'compact_boundary') {
    state.hasConversation = true
    output.events.push(fromBoundary(laneState(state, place.lane), place, recordId, record))
  } else if (subtype === 'microcompact_boundary') {
    const savedTokens = asCount(asObject(record.microcompactMetadata).tokensSaved) ?? undefined
    emitItems(reading, [{ kind: 'microcompaction', text: '', detail: { savedTokens } }])
  } else if (subtype !== null && !IGNORED_SYSTEM.has(subtype)) output.countUnknown(`system/${subtype}`)
}

/** The parent relays a subagent's messages, and often holds their only copy. */
function readProgress(reading: Reading): void {
  const { state, record, place, output } = reading
  const data = asObject(record.data)
  const relayed = asObject(data.message)
  const isReply = isObject(asObject(relayed.message).usage)
  if (data.type !== 'agent_progress' && !isReply) {
    const type = asString(data.type) ?? NO_TYPE
    if (!IGNORED_PROGRESS.has(type)) output.countUnknown(`progress/${type}`)
    return
  }
  const callId = asString(record.parentToolUseID)
  const lane = asString(data.agentId) ?? callId ?? UNNAMED_LANE
  labelFromCall(state, reading.at, callId, lane)
  const inner: Reading = {
    ...reading,
    record: { cwd: record.cwd, gitBranch: record.gitBranch, ...relayed },
    recordId: asString(relayed.uuid) ?? reading.recordId,
    place: { ...place, lane, atMs: asTimeMs(relayed.timestamp) ?? place.atMs },
  }
  if (isReply) readAssistant(inner, true)
  // A subagent's round is in its own file, under the id of a boundary that is never relayed.
  else if (relayed.type === 'user' && relayed.isCompactSummary !== true) readUser(inner)
}

function readAttachment(reading: Reading): void {
  const attachment = asObject(reading.record.attachment)
  const type = asString(attachment.type) ?? NO_TYPE
  const drafts = attachmentItems(type, attachment)
  if (drafts) emitItems(reading, drafts)
  else reading.output.countUnknown(`attachment/${type}`)
}

/** A call is a pair of attachments: one with what was sent, a later one with what came. */
function readModelCall({ state, record, recordId, place, output }: Reading): void {
  const { sent, came, source } = asObject(record.attachment)
  if (isObject(sent)) {
    const agentId = asString(asObjects(asObject(sent.from).runs)[0]?.agentId)
    const lane = agentId === null || agentId === record.agentId ? MAIN_LANE : agentId
    state.sentCall = { model: asString(sent.model), lane, atMs: place.atMs }
  }
  if (!isObject(came) || !isObject(came.usage)) return
  state.hasConversation = true
  output.events.push(
    toRequest(
      // The answer can be stamped later than the round that it led to.
      { ...place, lane: state.sentCall?.lane ?? UNNAMED_LANE, atMs: state.sentCall?.atMs ?? place.atMs },
      {
        requestKey: asString(came.requestId) ?? recordId,
        isKeyReusable: false,
        purpose: source === 'compact' ? 'summarising' : 'side',
        isRelayed: false,
        model: state.sentCall?.model ?? null,
        usage: came.usage,
        stopReason: came.stop_reason,
        outputChars: 0,
      },
    ),
  )
}

function readQueue(reading: Reading): void {
  const { state, record, at } = reading
  const [nextOffset] = state.queuedOffsets
  const drafts = queueItems(state, record, at)
  emitItems(
    reading,
    drafts.map((draft) => ({ ...draft, ownKey: queuedKey(at, nextOffset) })),
  )
}

function readConversation(reading: Reading): void {
  const { record, output } = reading
  const type = asString(record.type) ?? NO_TYPE
  if (type === 'assistant') readAssistant(reading, false)
  else if (type === 'user') readUser(reading)
  else if (type === 'progress') readProgress(reading)
  else if (type === 'attachment') readAttachment(reading)
  else if (type === 'system') readSystem(reading)
  else if (type === 'queue-operation') readQueue(reading)
  else if (type === 'summary') {
    const [recordId, title] = [asString(record.leafUuid), asString(record.summary)]
    if (recordId !== null && title !== null) output.events.push({ type: 'title', recordId, title })
  } else if (!BOOKKEEPING.has(type)) output.countUnknown(type)
}

function translate(state: State, record: JsonObject, at: RecordPlace, output: Output): void {
  // Claude Desktop's audit log repeats the conversation in another schema.
  if ('_audit_hmac' in record) return
  const { role } = state
  if (!state.hasConversation) state.sessionId ??= asString(record.sessionId)
  const sessionId = state.sessionId ?? role.stem
  const atMs = asTimeMs(record.timestamp)
  noteMetadata(state.metadata, sessionId, record, atMs)

  const place: Place = { sessionId, lane: laneOf(state, record), atMs, locator: at.locator }
  const recordId = recordIdOf(state, sessionId, record)
  const reading: Reading = { state, record, recordId, place, at, output }
  if (role.kind === 'model-calls') readModelCall(reading)
  else if (role.kind !== 'summariser' || record.type === 'assistant') readConversation(reading)
  laneState(state, place.lane).segmentBytes += at.bytes
}

export const claudeFormat: Format<State> = {
  start: startState,
  isRecord: (value) =>
    'leafUuid' in value ||
    ('sessionId' in value && ('uuid' in value || BOOKKEEPING.has(asString(value.type) ?? ''))),
  translate,
  finish(state, fileBytes, output) {
    if (state.hasConversation)
      output.events.push(takeSessionEvent(state, state.sessionId ?? state.role.stem, fileBytes))
  },
}
