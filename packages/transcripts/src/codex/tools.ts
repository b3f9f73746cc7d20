/** Tool calls and their results. */
import { unescape } from 'node:querystring'
import { keyedAnswers } from '../answers.ts'
import type { ItemDraft } from '../item.ts'
import { asInteger, asObject, asString, type JsonObject, parseJson } from '../json.ts'
import { forget, remember } from '../recent.ts'
import { joinTexts } from '../text.ts'
import { countedRange, type OpenCall, toCall, toolKinds, toResult } from '../tool-calls.ts'
import { classifyCommand, commandLine } from './commands.ts'
import { splitOutput, statusOfMessage, type ToolOutput } from './output.ts'
import { noteScript, readScriptOutput } from './scripted-pull-requests.ts'
import { emitItem, type Reading, type State } from './state.ts'

const kindOf = toolKinds({
  shell: 'exec_command shell shell_command local_shell container.exec',
  edit: 'apply_patch',
  read: 'read_file view_image',
  search: 'grep_files list_dir',
  task: 'spawn_agent wait_agent send_input close_agent resume_agent',
  todo: 'update_plan',
})
const REMEMBERED_PROCESSES = 20
const CUT_OUTPUT = /^Total output lines: |^Warning: truncated output/

function commandCall(state: State, name: string, callId: string, input: JsonObject): [ItemDraft, OpenCall] {
  const command = commandLine(input.cmd ?? input.command)
  const { path, ...call } = classifyCommand(command)
  const { workdir } = input
  const draft = toCall({
    name,
    tool: call.tool,
    callId,
    input: { command, workdir, path, patch: call.tool === 'edit' ? command : undefined },
    cwd: state.metadata.cwd,
  })
  return [call.tool === 'shell' ? draft : { ...draft, text: command }, call]
}

export function readCall(reading: Reading, item: JsonObject): void {
  const { state } = reading
  const name = asString(item.name) ?? (item.type === 'tool_search_call' ? 'tool_search' : 'local_shell')
  const callId = asString(item.call_id) ?? ''
  const text =
    asString(item.arguments) ?? asString(item.input) ?? JSON.stringify(item.action ?? item.arguments ?? {})
  const input = item.type === 'custom_tool_call' ? { input: text } : asObject(parseJson(text))
  const tool = kindOf(name)
  const fullName = asString(item.namespace)?.startsWith('mcp__')
    ? `${asString(item.namespace)?.replace(/__$/, '')}__${name}`
    : name
  const [draft, call]: [ItemDraft, OpenCall] =
    tool === 'shell'
      ? commandCall(state, name, callId, input)
      : [{ ...toCall({ name: fullName, tool, callId, input, cwd: state.metadata.cwd }), text }, { tool }]
  remember(state.openCalls, callId, call)
  noteScript(state, name, text)
  if (name === 'write_stdin')
    remember(state.polls, callId, String(asInteger(input.session_id)), REMEMBERED_PROCESSES)
  emitItem(reading, callId, { ...draft, chars: text.length })
}

function finishedResult(
  callId: string,
  call: OpenCall | undefined,
  { body, exitCode }: ToolOutput,
): ItemDraft {
  const hasRange = call?.startLine !== undefined && !CUT_OUTPUT.test(body)
  return toResult({
    tool: call?.tool ?? (exitCode === null ? null : 'shell'),
    callId,
    text: body,
    status: exitCode === null ? statusOfMessage(body) : 'ok',
    // A search that finds nothing has not failed.
    exitCode: call?.tool === 'search' && exitCode === 1 && body === '' ? null : exitCode,
    detail: {
      range: hasRange ? countedRange(body, call) : undefined,
      answers: call?.tool === 'other' ? keyedAnswers(body) : undefined,
    },
  })
}

/** The poll that sees a long command end brings that command's result. */
function toOutputItem(state: State, callId: string, output: ToolOutput): ItemDraft {
  const call = forget(state.openCalls, callId)
  const polledId = forget(state.polls, callId)
  if (output.processId === null) {
    const polled = output.exitCode === null ? undefined : forget(state.running, polledId ?? null)
    return finishedResult(polled?.callId ?? callId, polled ?? call, output)
  }
  if (polledId !== undefined) return toResult({ tool: 'shell', callId, text: output.body, status: 'ok' })
  const tool = call?.tool ?? 'shell'
  remember(state.running, output.processId, { tool, callId }, REMEMBERED_PROCESSES)
  return toResult({ tool, callId, text: output.body, status: 'started' })
}

export function readOutput(reading: Reading, item: JsonObject): void {
  const { state } = reading
  const callId = asString(item.call_id) ?? ''
  const text = Array.isArray(item.tools) ? JSON.stringify(item.tools) : joinTexts(item.output)
  const chars = Math.max(0, text.length - state.scriptOutputChars)
  state.scriptOutputChars = 0
  readScriptOutput(reading, text)
  emitItem(reading, callId, { ...toOutputItem(state, callId, splitOutput(text)), chars })
}

function scriptedCall(state: State, callId: string, item: JsonObject): [ItemDraft, OpenCall] {
  if (item.type === 'CommandExecution') {
    const workdir = asString(item.cwd)?.replace(/^file:\/\/(?:\/(?=[a-z]:))?/i, '')
    return commandCall(state, 'exec_command', callId, {
      command: item.command,
      workdir: workdir && unescape(workdir),
    })
  }
  const patch = Object.keys(asObject(item.changes))
    .map((path) => `*** Update File: ${path}`)
    .join('\n')
  const draft = toCall({
    name: 'apply_patch',
    tool: 'edit',
    callId,
    input: { patch },
    cwd: state.metadata.cwd,
  })
  return [{ ...draft, text: JSON.stringify(item.changes ?? {}) }, { tool: 'edit' }]
}

/** In code mode the model's only call is a script. What the script ran is known from the items that report on it. */
export function readScriptedItem(reading: Reading, item: JsonObject): void {
  const { state } = reading
  const callId = asString(item.id)
  if (!callId?.startsWith('exec-')) return
  const [draft, call] = scriptedCall(state, callId, item)
  const body = asString(item.aggregated_output) ?? asString(item.stdout) ?? asString(item.stderr) ?? ''
  const exitCode = asInteger(item.exit_code) ?? (item.status === 'completed' ? 0 : 1)
  state.scriptOutputChars += body.length
  emitItem(reading, callId, { ...draft, chars: 0 })
  const result = finishedResult(callId, call, { body, exitCode, processId: null })
  emitItem(
    reading,
    callId,
    item.status === 'declined' ? { ...result, status: 'refused', detail: null } : result,
  )
}
