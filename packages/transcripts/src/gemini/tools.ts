/** Tool calls and their results. Qwen Code began as a fork of this client and still has its tools. */
import { keyedAnswers } from '../answers.ts'
import type { ToolKind, ToolStatus } from '../events.ts'
import type { ItemDraft } from '../item.ts'
import { asInteger, asObject, asString, type JsonObject } from '../json.ts'
import { countedRange, statedRange, toCall, toolKinds, toResult } from '../tool-calls.ts'
import { splitToolOutput } from './hook-context.ts'

const kindOf = toolKinds({
  read: 'read_file read_many_files',
  edit: 'replace edit write_file',
  shell: 'run_shell_command',
  search: 'grep_search search_file_content glob list_directory',
  web: 'web_fetch google_web_search web_search',
  task: 'invoke_agent delegate_to_agent agent task',
  todo: 'write_todos todo_write',
  skill: 'activate_skill skill',
})
const TRAILER_CHARS = 400
const TRAILER =
  /\n(?:Error: .*\n)?(?:Exit Code: (-?\d+|\(none\))|Signal: .*|Background PIDs: .*|Process Group PGID: .*)(?=\n|$)/g

/** `call` has the `id`, `name` and `args` of a function call. */
export function callItem(call: JsonObject, cwd: string | null): ItemDraft {
  const name = asString(call.name) ?? 'unnamed'
  return toCall({ name, tool: kindOf(name), callId: asString(call.id), input: asObject(call.args), cwd })
}

/** A command's own output, without the fields that the client puts around it. */
function splitShellOutput(text: string): { text: string; exitCode: number | null } {
  const start =
    /^(?:<untrusted_context>\n)?(?:Command: [^]*?\nDirectory: .*\n)?Output: /.exec(text)?.[0].length ?? 0
  const trailerStart = Math.max(start, text.length - TRAILER_CHARS)
  let exitCode: number | null = null
  const ending = text
    .slice(trailerStart)
    .replace(/\n<\/untrusted_context>$/, '')
    .replace(TRAILER, (_, code) => {
      exitCode = asInteger(code) ?? exitCode
      return ''
    })
  return { text: text.slice(start, trailerStart) + ending, exitCode }
}

function statusOf(recorded: unknown, tool: ToolKind, text: string): ToolStatus {
  if (recorded === 'cancelled')
    return /^\[Operation Cancelled\] Reason: User (?:did not allow|denied)/.test(text)
      ? 'refused'
      : 'cancelled'
  if (recorded === 'error') return 'error'
  if (tool !== 'shell') return 'ok'
  if (text.startsWith('Command was cancelled')) return 'cancelled'
  return /^(?:Command (?:is running in|moved to) background|Background (?:command|shell) started)/.test(text)
    ? 'started'
    : 'ok'
}

/** `response` has the `id`, `name` and `response` of a function response. */
export function resultItem(
  response: JsonObject,
  recordedStatus: unknown,
  recordedExitCode?: unknown,
): ItemDraft {
  const tool = kindOf(asString(response.name) ?? '')
  const { output, error } = asObject(response.response)
  const text = splitToolOutput(asString(output) ?? asString(error) ?? '').ownText
  const result = {
    tool,
    callId: asString(response.id),
    text,
    chars: text.length,
    status: statusOf(recordedStatus, tool, text),
  }
  if (tool === 'shell') {
    const shell = splitShellOutput(text)
    return toResult({ ...result, text: shell.text, exitCode: asInteger(recordedExitCode) ?? shell.exitCode })
  }
  const range = response.name === 'read_file' ? (statedRange(text) ?? countedRange(text, {})) : undefined
  const answers = response.name === 'ask_user' ? keyedAnswers(text) : undefined
  return toResult({ ...result, detail: { range, answers } })
}
