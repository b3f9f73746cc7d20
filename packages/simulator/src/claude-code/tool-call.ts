import { SECOND_MS } from '../time.ts'
import type { Lane } from './lane.ts'
import { type RequestOptions, writeRequest } from './request.ts'
import type { ToolExchange } from './tools.ts'

export type CallOptions = RequestOptions & {
  /** Makes the tool fail with this message. */
  error?: string
  /** How long the tool runs. Old clients write a progress record for each second of a shell command. */
  durationMs?: number
  /** How many of the user's hooks run after the call, each leaving a record. */
  hookCount?: number
}

const HOOK_COMMAND = '"$CLAUDE_PROJECT_DIR"/.claude/hooks/after-tool.sh'
/** The tokens that frame a tool result. */
const FRAME_TOKENS = 15
const IMAGE_TOKENS = 1600

/** The same call, refused by the tool itself. */
function failedExchange({ name, input }: ToolExchange, error: string): ToolExchange {
  const result = `<tool_use_error>${error}</tool_use_error>`
  return { name, input, result, isError: true, toolUseResult: `Error: ${error}` }
}

export function writeToolCall(lane: Lane, planned: ToolExchange, options: CallOptions): void {
  const exchange = options.error === undefined ? planned : failedExchange(planned, options.error)
  const id = lane.session.apiId('toolu')
  writeRequest(lane, options, { id, name: exchange.name, input: exchange.input })
  run(lane, id, exchange, options.durationMs ?? 100)
  writeToolResult(lane, id, exchange)
  for (let hook = 0; hook < (options.hookCount ?? 0); hook++) writeHook(lane, id, exchange.name)
}

export function writeToolResult(lane: Lane, id: string, exchange: ToolExchange): void {
  const { result, image } = exchange
  const source = { type: 'base64', media_type: 'image/png', data: image }
  const content = image
    ? [
        { type: 'text', text: result },
        { type: 'image', source },
      ]
    : result
  const block = { tool_use_id: id, type: 'tool_result', content, is_error: exchange.isError }
  lane.window.addText(result.length)
  lane.window.tokens += FRAME_TOKENS + (image ? IMAGE_TOKENS : 0)
  lane.liveToolIds.push(id)
  lane.append(
    { type: 'user', message: { role: 'user', content: [block] } },
    { toolUseResult: exchange.toolUseResult, sourceToolAssistantUUID: lane.lastUuid },
  )
}

function run(lane: Lane, id: string, exchange: ToolExchange, durationMs: number): void {
  const { session } = lane
  const endMs = session.nowMs + durationMs
  const isReported = session.client.writesProgress && exchange.name === 'Bash'
  for (let second = 1; isReported && session.nowMs + SECOND_MS < endMs; second++) {
    session.nowMs += SECOND_MS
    const fullOutput = exchange.result.slice(0, second * 40)
    const data = {
      type: 'bash_progress',
      output: fullOutput.slice(-120),
      fullOutput,
      elapsedTimeSeconds: second,
      totalLines: fullOutput.split('\n').length,
    }
    lane.appendAside({ type: 'progress', data, toolUseID: `bash-progress-${second}`, parentToolUseID: id })
  }
  session.nowMs = endMs
}

function writeHook(lane: Lane, id: string, toolName: string): void {
  const { client } = lane.session
  const hook = { hookEvent: 'PostToolUse', hookName: `PostToolUse:${toolName}`, command: HOOK_COMMAND }
  if (client.writesProgress) {
    const data = { type: 'hook_progress', ...hook }
    lane.appendAside({ type: 'progress', data, parentToolUseID: id, toolUseID: id })
    return
  }
  const outcome = { content: '', stdout: '', stderr: '', exitCode: 0, durationMs: 40 }
  lane.appendAttachment({ type: 'hook_success', ...hook, toolUseID: id, ...outcome }, 0)
}
