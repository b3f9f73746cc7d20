/** `session_meta`: the first is the thread's own, and a fork's copy of its history brings its ancestors'. */
import { MAIN_LANE } from '../item.ts'
import { asCount, asObject, asString, isObject, type JsonObject } from '../json.ts'
import { findUuid } from '../paths.ts'
import { identify } from '../recorder.ts'
import { nameRemote } from '../remote.ts'
import { shortLabel } from '../session-metadata.ts'
import { findRootThread, spawnOf } from './root-thread.ts'
import { type State, threadOf } from './state.ts'

/** Of a version 7 UUID. */
const TIME_CHARS = 13
const TIMED_ID = /^[\da-f]{8}-[\da-f]{4}-7/

/** A copy is written in one go, and no model answers this soon. */
const MAX_COPY_PAUSE_MS = 1000

/** `codex exec`, which the SDK also runs, the app's scheduled tasks, and the client's own upkeep. */
function isAutomated({ source, originator, thread_source: threadSource }: JsonObject): boolean {
  return (
    source === 'exec' ||
    /^codex_(?:exec|sdk)/.test(asString(originator) ?? '') ||
    /automation$|^memory_consolidation$/.test(asString(threadSource) ?? '')
  )
}

function labelOf(meta: JsonObject, subagent: unknown): string | null {
  const spawn = spawnOf(meta)
  const name = asString(spawn.agent_nickname) ?? asString(meta.agent_nickname) ?? asString(subagent)
  const task = asString(spawn.agent_path) ?? asString(spawn.agent_role)
  return name !== null && task !== null ? `${name} (${task})` : (name ?? task)
}

/** A subagent's thread is a lane of the session that it works for. */
export function readOwnMeta(state: State, meta: JsonObject): void {
  const threadId = asString(meta.id) ?? state.sessionId
  const forkedFromId = asString(meta.forked_from_id)
  const { subagent } = asObject(meta.source)
  const otherThread = (id: string | null): string | null => (id === threadId ? null : id)
  const rootId =
    otherThread(asString(meta.session_id)) ??
    otherThread(findRootThread(state.path, spawnOf(meta)) ?? asString(meta.parent_thread_id))
  const { metadata } = state
  if (subagent !== undefined && rootId) {
    identify(state, rootId, threadId)
    const label = labelOf(meta, subagent)
    if (label !== null) metadata.laneLabels[threadId] = shortLabel(label)
  } else {
    identify(state, threadId, MAIN_LANE)
    metadata.parentSessionId = forkedFromId
    metadata.isAutomated = isAutomated(meta)
  }
  metadata.cwd = asString(meta.cwd)
  metadata.clientVersion = asString(meta.cli_version)
  metadata.gitBranch = asString(asObject(meta.git).branch)
  metadata.hidesBranchChanges = true
  state.workplace = { cwd: metadata.cwd, gitBranch: metadata.gitBranch }
  metadata.remote = nameRemote(asString(asObject(meta.git).repository_url)) ?? undefined
  state.familyId = forkedFromId ?? threadId
  state.firstOwnOrdinal = asCount(meta.subagent_history_start_ordinal) ?? 0
  state.parentThreadId =
    forkedFromId ?? asString(spawnOf(meta).parent_thread_id) ?? asString(meta.parent_thread_id)
  state.isInherited = forkedFromId !== null
  state.mayBeInCopy = state.lane !== MAIN_LANE && forkedFromId !== null && state.firstOwnOrdinal === 0
  state.mayRepeatParent = isObject(meta.history_base)
}

/** The branch is recorded only for the folder in which the thread began. */
export function noteFolder(state: State, cwd: string | null): void {
  const { metadata } = state
  if (cwd !== null) state.workplace = { cwd, gitBranch: cwd === metadata.cwd ? metadata.gitBranch : null }
}

/** Turn and thread ids begin with their time, so a turn that is older than its thread is a copy. */
export function noteTurn(state: State, turnId: string | null): void {
  state.turnId = findUuid(turnId ?? '')
  const isOlder = turnId !== null && turnId.slice(0, TIME_CHARS) < state.lane.slice(0, TIME_CHARS)
  state.isInCopy = isOlder && (state.isInCopy || (state.mayBeInCopy && state.turnId !== null))
  state.mayBeInCopy = false
}

/** Codex's migration puts a subagent's whole file below its first own ordinal, so each turn there is judged by its id. */
export function isInheritedLine(state: State, { type, ordinal, payload }: JsonObject): boolean {
  if ((asCount(ordinal) ?? Infinity) >= state.firstOwnOrdinal) return false
  const event = asObject(payload)
  const turnId = asString(event.turn_id) ?? ''
  const opensTurn = type === 'turn_context' || event.type === 'task_started'
  const threadId = threadOf(state)
  if (opensTurn && TIMED_ID.test(turnId) && TIMED_ID.test(threadId))
    state.isInherited = turnId.slice(0, TIME_CHARS) < threadId.slice(0, TIME_CHARS)
  // Turns from before ids held a time are read, and their keys tell the copies.
  else if (event.type === 'task_started') state.isInherited = state.hasAncestorMeta
  return state.isInherited
}

/** A fork's copy ends with its first own turn. Where turn ids hold no time, it ends with the first pause. */
export function followCopy(state: State, type: string, payload: JsonObject, atMs: number | null): void {
  const threadId = threadOf(state)
  const opensCopy = type === 'session_meta' && (payload.id !== threadId || asString(payload.forked_from_id))
  if (atMs === null) return
  if (opensCopy && state.planMark === null) state.copying ??= { lastAtMs: atMs, isInOlderTurn: false }
  const { copying } = state
  if (copying === null) return
  const turnId = type === 'turn_context' || payload.type === 'task_started' ? asString(payload.turn_id) : null
  const isTimedTurn = turnId !== null && TIMED_ID.test(turnId) && TIMED_ID.test(threadId)
  if (isTimedTurn) copying.isInOlderTurn = turnId.slice(0, TIME_CHARS) < threadId.slice(0, TIME_CHARS)
  const isOver = !copying.isInOlderTurn && (isTimedTurn || atMs - copying.lastAtMs > MAX_COPY_PAUSE_MS)
  copying.lastAtMs = Math.max(copying.lastAtMs, atMs)
  if (isOver) state.copying = null
}

export function readAncestorMeta(state: State, meta: JsonObject): void {
  if (meta.id !== threadOf(state)) state.hasAncestorMeta = state.isInherited = true
  state.isInCopy ||= state.lane !== MAIN_LANE && meta.id !== state.lane && state.firstOwnOrdinal === 0
  if (meta.id === state.familyId) state.familyId = asString(meta.forked_from_id) ?? state.familyId
}
