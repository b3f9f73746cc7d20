/** What the reader remembers between lines. It is saved with every checkpoint, so each list is bounded. */
import type { SessionMetadata, ToolKind } from '../events.ts'
import { MAIN_LANE } from '../item.ts'
import { asString, type JsonObject } from '../json.ts'
import { forget, type Recent, recall, remember } from '../recent.ts'
import { emptyMetadata, shortLabel } from '../session-metadata.ts'
import { type FileRole, roleOf } from './files.ts'

export type LaneState = {
  segmentBytes: number
  hasLabel: boolean
  /** `isFresh` holds until the first reply after the round. */
  latestRound: { recordId: string; hasSummary: boolean; isFresh: boolean } | null
}

/** A call that waits for its result. */
export type OpenCall = { tool: ToolKind; name: string }

export type State = {
  role: FileRole
  sessionId: string | null
  metadata: SessionMetadata
  hasConversation: boolean
  lanes: Recent<LaneState>
  openCalls: Recent<OpenCall>
  /** Where the calls are whose subagents have not been heard from yet. */
  taskCallOffsets: Recent<number>
  /** The lanes of the latest subagent records that 1.0.x wrote into the main file. */
  inlineLanes: Recent<string>
  /** Where the messages are that wait in the queue. */
  queuedOffsets: number[]
  /** How often each of the latest records without an id has come, by its content. */
  unnamedCounts?: Recent<number>
  userShellCallId: string | null
  /** The request half of a `model_call` pair. */
  sentCall: { model: string | null; lane: string; atMs: number | null } | null
}

export function startState(path: string): State {
  const role = roleOf(path)
  return {
    role,
    sessionId: role.sessionId,
    metadata: emptyMetadata(),
    hasConversation: false,
    lanes: [],
    openCalls: [],
    taskCallOffsets: [],
    inlineLanes: [],
    queuedOffsets: [],
    userShellCallId: null,
    sentCall: null,
  }
}

export function laneState({ lanes }: State, lane: string): LaneState {
  const latest = lanes.at(-1)
  if (latest?.[0] === lane) return latest[1]
  return remember(lanes, lane, forget(lanes, lane) ?? { segmentBytes: 0, hasLabel: false, latestRound: null })
}

/** Old clients name no subagent, and interleave those that run at once, so follow each record's parent. */
function inlineLane({ inlineLanes }: State, record: JsonObject): string {
  const recordId = asString(record.uuid) ?? ''
  const parentId = asString(record.parentUuid) ?? asString(record.logicalParentUuid)
  const startsLane = parentId === null && record.type === 'user' && record.isCompactSummary !== true
  const knownLane = startsLane ? undefined : (recall(inlineLanes, parentId) ?? inlineLanes.at(-1)?.[1])
  return remember(inlineLanes, recordId, knownLane ?? `inline-${recordId.slice(0, 8)}`)
}

export function laneOf(state: State, record: JsonObject): string {
  // A main transcript that someone saved under a name such as "agent-run.jsonl".
  if (record.isSidechain === false && !state.hasConversation) state.role.agentId = null
  if (state.role.agentId !== null) return state.role.agentId
  if (record.isSidechain !== true) return MAIN_LANE
  return asString(record.agentId) ?? inlineLane(state, record)
}

export function labelLane(state: State, lane: string, text: string): void {
  laneState(state, lane).hasLabel = true
  state.metadata.laneLabels[lane] = shortLabel(text)
}
