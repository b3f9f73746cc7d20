/** Tool calls and their results. */
import type { ItemDetail, ToolKind, ToolStatus } from '../events.ts'
import type { ItemDraft } from '../item.ts'
import { asCount, asObject, asString, isObject, type JsonObject } from '../json.ts'
import { forget, remember } from '../recent.ts'
import { taskListIn, toTask } from '../tasks.ts'
import { countImages, textOf } from './content.ts'
import { answersIn } from './questions.ts'
import type { State } from './state.ts'

const TOOLS_BY_KIND: [ToolKind, string[]][] = [
  ['read', ['Read', 'NotebookRead']],
  ['edit', ['Edit', 'MultiEdit', 'Write', 'NotebookEdit']],
  ['shell', ['Bash', 'PowerShell']],
  ['search', ['Grep', 'Glob', 'LS']],
  ['web', ['WebFetch', 'WebSearch']],
  ['task', ['Task', 'Agent']],
  ['todo', ['TodoWrite', 'TaskCreate', 'TaskUpdate']],
  ['skill', ['Skill']],
]
const TOOL_KINDS = new Map(
  TOOLS_BY_KIND.flatMap(([kind, names]) => names.map((name) => [name, kind] as const)),
)

const REFUSAL =
  /^(?:<tool_use_error>)?(?:The user doesn't want to|Permission (?:to use|for this action)|This command requires approval|Claude requested permissions|User rejected)/
const CANCELLATION = /^(?:<tool_use_error>(?:Sibling tool call errored|Cancelled)|\[Request interrupted)/
const BACKGROUND_START = /^Command (?:running in|was manually) background/
export const USER_REASON = 'the user said:'
/** What the client writes after the user's reason, or in its place. */
const CLIENT_ADDITION =
  /\n(?:Note: The user's next message|The user wants to clarify these questions|<system-reminder>)/
const TASK_CREATED = /^Task #(\w+) created successfully/

function usedConfig(name: string, input: JsonObject): ItemDetail | null {
  const skill = name === 'Skill' ? (asString(input.skill) ?? asString(input.command)) : null
  if (skill !== null) return { uses: { part: 'skills', name: skill } }
  const server = name.startsWith('mcp__') ? name.split('__')[1] : undefined
  return server ? { uses: { part: 'mcp', name: server } } : null
}

function taskChange(name: string, input: JsonObject): ItemDetail {
  if (name === 'TodoWrite') return { taskList: taskListIn(input) }
  // A task's description only adds to its subject.
  const task = toTask({ ...input, description: undefined })
  return { task: name === 'TaskCreate' ? { ...task, status: 'pending' } : task }
}

export function toCall(state: State, block: JsonObject): ItemDraft {
  const name = asString(block.name) ?? 'unnamed'
  const tool = TOOL_KINDS.get(name) ?? 'other'
  const input = asObject(block.input)
  const inputText = JSON.stringify(input)
  const callId = asString(block.id)
  if (callId !== null) remember(state.openCalls, callId, { tool, name })
  return {
    kind: 'call',
    text: tool === 'shell' ? (asString(input.command) ?? '') : inputText,
    chars: inputText.length,
    name,
    tool,
    callId,
    path: asString(tool === 'search' ? input.path : (input.file_path ?? input.notebook_path)),
    detail: tool === 'todo' ? taskChange(name, input) : usedConfig(name, input),
  }
}

export function rangeOf(file: JsonObject): ItemDetail['range'] {
  const startLine = asCount(file.startLine)
  const lineCount = asCount(file.numLines)
  const totalLines = asCount(file.totalLines)
  if (startLine === null || lineCount === null || totalLines === null) return undefined
  return { startLine, lineCount, totalLines }
}

function gitEffects(operation: unknown): ItemDetail['git'] {
  if (!isObject(operation)) return undefined
  const pullRequest = asObject(operation.pr)
  return {
    commitSha: asString(asObject(operation.commit).sha) ?? undefined,
    pushedBranch: asString(asObject(operation.push).branch) ?? undefined,
    pullRequestUrl: asString(pullRequest.url) ?? undefined,
    pullRequestAction: asString(pullRequest.action) ?? undefined,
  }
}

function statusOf(block: JsonObject, text: string, extra: JsonObject): ToolStatus {
  if (block.is_error === true) {
    if (REFUSAL.test(text)) return 'refused'
    return CANCELLATION.test(text) ? 'cancelled' : 'error'
  }
  if (extra.interrupted === true) return 'cancelled'
  return asString(extra.backgroundTaskId) !== null || BACKGROUND_START.test(text) ? 'started' : 'ok'
}

/** A result can be written before its call; its shape then shows the kinds whose content matters. */
function kindByShape(extra: JsonObject): ToolKind | null {
  if (typeof extra.stdout === 'string') return 'shell'
  return isObject(extra.file) ? 'read' : null
}

function reasonForRefusing(text: string): string | undefined {
  const start = text.indexOf(USER_REASON)
  if (start === -1) return undefined
  return (
    text
      .slice(start + USER_REASON.length)
      .split(CLIENT_ADDITION)[0]
      ?.trim() || undefined
  )
}

/** `extra` is the record's `toolUseResult`, which the model never sees. */
export function toResult(state: State, block: JsonObject, extra: JsonObject): ItemDraft {
  const callId = asString(block.tool_use_id)
  const call = forget(state.openCalls, callId)
  const text = textOf(block.content)
  const status = statusOf(block, text, extra)
  const newTaskId = TASK_CREATED.exec(text)?.[1]
  const detail: ItemDetail = {
    range: rangeOf(asObject(extra.file)),
    imageCount: countImages(block.content) || undefined,
    exitCode: status === 'error' ? (asCount(/^Exit code (\d+)/.exec(text)?.[1]) ?? undefined) : undefined,
    git: gitEffects(extra.gitOperation),
    userWords: status === 'refused' ? reasonForRefusing(text) : undefined,
    answers: call?.name === 'AskUserQuestion' ? answersIn(text, status, extra) : undefined,
    task: newTaskId === undefined ? undefined : { taskId: newTaskId },
    lane: asString(extra.agentId) ?? undefined,
  }
  return {
    kind: 'result',
    text,
    tool: call?.tool ?? kindByShape(extra),
    callId,
    status,
    detail: Object.values(detail).some((value) => value !== undefined) ? detail : null,
  }
}
