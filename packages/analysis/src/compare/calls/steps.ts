import type { SessionType } from '@tidemark/contract/pages/enums'
import type { ToolKind, ToolStatus } from '@tidemark/transcripts/events'
import { CALL_FLAG, type CallTrace, TOOL_CLASS, type TracedRound } from './trace.ts'

/** A fixed number, so that the chance of a repeat does not grow with the context. */
const RECENT_READ_COUNT = 5

export type CallStep = {
  type: 'call'
  tool: ToolKind
  status: ToolStatus | null
  contextTokens: number
  path: string | null
  /** Equal for two reads of a path that returned the same part of it. */
  extent: string | null
  isCommit: boolean
  isInherited: boolean
}

/** What a lane did, reduced to what a trace depends on. */
export type TraceStep =
  CallStep | ({ type: 'round' } & Omit<TracedRound, 'callIndex'>) | { type: 'file-change'; path: string }

type Reads = { paths: Set<string>; recent: { path: string; extent: string | null; isStale: boolean }[] }

/** Inherited calls are left out, but what they read counts as read. */
export function traceSteps(steps: readonly TraceStep[], sessionType: SessionType): CallTrace {
  const reads: Reads = { paths: new Set(), recent: [] }
  const contextTokens: number[] = []
  const flags: number[] = []
  const rounds: TracedRound[] = []
  for (const step of steps) {
    if (step.type === 'round') {
      const { type: _type, ...round } = step
      rounds.push({ ...round, callIndex: flags.length })
      reads.recent = []
    } else if (step.type === 'file-change') {
      noteChange(reads, step.path)
    } else {
      const callFlags = flagCall(reads, step)
      if (step.isInherited) continue
      contextTokens.push(step.contextTokens)
      flags.push(callFlags)
    }
  }
  return { sessionType, contextTokens: new Uint32Array(contextTokens), flags: new Uint8Array(flags), rounds }
}

function flagCall(reads: Reads, { tool, status, path, extent, isCommit }: CallStep): number {
  const flags =
    classifyTool(tool) | (status === 'error' ? CALL_FLAG.error : 0) | (isCommit ? CALL_FLAG.commit : 0)
  if (status !== 'ok' || path === null) return flags
  if (tool === 'edit') noteChange(reads, path)
  return tool === 'read' ? flags | noteRead(reads, path, extent) : flags
}

function noteRead({ paths, recent }: Reads, path: string, extent: string | null): number {
  let flags = paths.has(path) ? CALL_FLAG.reread : 0
  if (recent.length === RECENT_READ_COUNT) {
    const isRepeat = recent.some((read) => read.path === path && read.extent === extent && !read.isStale)
    flags |= CALL_FLAG.couldRepeat | (isRepeat ? CALL_FLAG.repeatRead : 0)
    recent.shift()
  }
  paths.add(path)
  recent.push({ path, extent, isStale: false })
  return flags
}

function noteChange({ recent }: Reads, path: string): void {
  for (const read of recent) if (read.path === path) read.isStale = true
}

function classifyTool(tool: ToolKind): number {
  if (tool === 'read' || tool === 'search') return TOOL_CLASS.lookup
  return tool === 'shell' || tool === 'edit' ? TOOL_CLASS[tool] : TOOL_CLASS.other
}
