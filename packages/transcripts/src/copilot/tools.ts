/** Tool calls and their results. */
import type { ToolStatus } from '../events.ts'
import type { ItemDraft } from '../item.ts'
import { asArray, asCount, asInteger, asObject, asString, type JsonObject } from '../json.ts'
import { forget, remember } from '../recent.ts'
import { countedRange, numberedRange, type OpenCall, toCall, toolKinds, toResult } from '../tool-calls.ts'
import type { State } from './state.ts'

const kindOf = toolKinds({
  read: 'view',
  edit: 'edit create apply_patch',
  shell: 'bash powershell',
  search: 'grep rg glob',
  web: 'web_fetch web_search',
  task: 'task',
  todo: 'update_todo',
  skill: 'skill',
})
const ENDED = /<(?:shellId: (\S+) completed|exited) with exit code (-?\d+)>$/
const STILL_RUNNING = /<command with (?:shellId|id): (\S+) is still running/
const TRAILER_CHARS = 400
const USER_ANSWER = /^User (?:responded|selected): /
const HOOK_CONTEXT = /\n\nTool "[^"\n]{1,200}" \w+\. Additional guidance from postToolUse\w* hooks:\n/

export function callItem(state: State, data: JsonObject): ItemDraft {
  const name = asString(data.toolName) ?? 'unnamed'
  const [tool, callId] = [kindOf(name), asString(data.toolCallId)]
  const input = typeof data.arguments === 'string' ? { input: data.arguments } : asObject(data.arguments)
  const [first, last] = asArray(input.view_range).map(asCount)
  remember(state.openCalls, callId ?? '', {
    tool,
    startLine: first ?? undefined,
    lineLimit: first && last ? last - first + 1 : undefined,
  })
  return toCall({ name, tool, callId, input, cwd: state.metadata.cwd })
}

/** Only older clients number the lines. */
function rangeOf(text: string, call: OpenCall): ReturnType<typeof countedRange> {
  const isCut = /truncated/i.test(text.slice(-TRAILER_CHARS))
  if (!text.startsWith(`${call.startLine ?? 1}. `)) return isCut ? undefined : countedRange(text, call)
  return numberedRange(text, (lastLine) => (isCut || call.lineLimit !== undefined ? null : lastLine))
}

function statusOf(data: JsonObject, isRunning: boolean): ToolStatus {
  if (data.success !== false) return isRunning ? 'started' : 'ok'
  const { code } = asObject(data.error)
  return code === 'rejected' || code === 'denied' ? 'refused' : 'error'
}

/** The call that sees a long command end brings that command's result. */
function resultItem(state: State, data: JsonObject, text: string): ItemDraft {
  const ownId = asString(data.toolCallId)
  const call = forget(state.openCalls, ownId)
  const trailer = call?.tool === 'read' ? '' : text.slice(-TRAILER_CHARS)
  const [, endedId = null, statedCode] = ENDED.exec(trailer) ?? []
  const runningId = call?.tool === 'shell' ? STILL_RUNNING.exec(trailer)?.[1] : undefined
  const starterId = forget(state.running, endedId)
  if (runningId !== undefined && ownId !== null) remember(state.running, runningId, ownId)
  const exitCode = asInteger(asObject(data.shellExecution).exitCode) ?? asInteger(statedCode)
  return toResult({
    tool: exitCode === null ? (call?.tool ?? null) : 'shell',
    callId: call?.tool === 'shell' ? ownId : (starterId ?? ownId),
    text,
    status: statusOf(data, runningId !== undefined),
    exitCode,
    detail: {
      range: call?.tool === 'read' ? rangeOf(text, call) : undefined,
      lane: forget(state.taskLanes, ownId),
      answers:
        call?.tool === 'other' && USER_ANSWER.test(text)
          ? [{ key: '0', question: '', answer: text.replace(USER_ANSWER, '') }]
          : undefined,
    },
  })
}

/** What hooks add to a result is neither the tool's output nor, after a question, the user's answer. */
export function resultItems(state: State, data: JsonObject): ItemDraft[] {
  const text = asString(asObject(data.result).content) ?? asString(asObject(data.error).message) ?? ''
  const addedAt = text.search(HOOK_CONTEXT)
  if (addedAt === -1) return [resultItem(state, data, text)]
  return [
    resultItem(state, data, text.slice(0, addedAt)),
    { kind: 'injected', text: text.slice(addedAt).trim() },
  ]
}
