import {
  addTokens,
  CWD,
  contextOf,
  NO_TOKENS,
  type ScriptedSession,
  type Step,
  startOf,
  type Tokens,
  withInherited,
} from './story.ts'
import type { Writer } from './writer.ts'

type CodexRecord = { type: string; payload: object }

export const event = (type: string, fields = {}): CodexRecord => ({
  type: 'event_msg',
  payload: { type, ...fields },
})
export const item = (type: string, fields = {}): CodexRecord => ({
  type: 'response_item',
  payload: { type, ...fields },
})
export const message = (role: string, text: string): CodexRecord =>
  item('message', { role, content: [{ type: 'input_text', text }] })
export const meta = (id: string, fields = {}): CodexRecord => ({
  type: 'session_meta',
  payload: { id, cwd: CWD, source: 'cli', ...fields },
})
export const exec = (id: string, cmd: string, fields = {}): CodexRecord =>
  item('function_call', { name: 'exec_command', call_id: id, arguments: JSON.stringify({ cmd, ...fields }) })
export const output = (id: string, state: string, text: string): CodexRecord =>
  item('function_call_output', {
    call_id: id,
    output: `Chunk ID: 1\nWall time: 0.1 seconds\nProcess ${state}\nOutput:\n${text}`,
  })

const counts = (tokens: Tokens) => ({
  input_tokens: contextOf(tokens),
  cached_input_tokens: tokens.cached,
  output_tokens: tokens.output,
})
export const usageRecord = (id: string, tokens: Tokens): CodexRecord => ({
  type: 'token_usage_record',
  payload: { response_id: id, usage: counts(tokens) },
})

function callRecords(step: Step<'call'>): [CodexRecord, CodexRecord] {
  const { id, tool, argument, output: text, exitCode } = step
  if (tool !== 'edit')
    return [
      exec(id, tool === 'read' ? `cat ${argument}` : argument),
      output(id, `exited with code ${exitCode}`, text),
    ]
  return [
    item('custom_tool_call', {
      name: 'apply_patch',
      call_id: id,
      input: `*** Begin Patch\n*** Update File: ${argument}\n*** End Patch`,
    }),
    item('custom_tool_call_output', {
      call_id: id,
      output: JSON.stringify({ output: text, metadata: { exit_code: 0 } }),
    }),
  ]
}

/** An old client's running count is written twice for each request, and a new one's usage record beside it. */
export function stepRecords(steps: Step[], isNew: boolean): object[] {
  let total = NO_TOKENS
  const prompts: object[] = []
  return steps.flatMap((step, index) => {
    const stamp = (records: object[]) => records.map((record) => ({ timestamp: step.at, ...record }))
    const opening = [
      event('task_started', { turn_id: `01a00000-0000-7000-8000-${step.id}`, model_context_window: 57_000 }),
      { type: 'turn_context', payload: { model: 'gpt-5.4' } },
    ]
    if (step.type === 'prompt') {
      prompts.push(message('user', step.text).payload)
      const echo = isNew
        ? event('item_completed', {
            item: { type: 'UserMessage', content: [{ type: 'text', text: step.text }] },
          })
        : event('user_message', { message: step.text })
      return stamp([...(steps[index - 1]?.type === 'round' ? [] : opening), message('user', step.text), echo])
    }
    total = addTokens(total, step.tokens)
    const count = event('token_count', {
      info: { total_token_usage: counts(total), last_token_usage: counts(step.tokens) },
    })
    const usage = isNew ? usageRecord(step.id, step.tokens) : count
    if (step.type === 'reply')
      return stamp([message('assistant', step.text), usage, count, event('task_complete')])
    if (step.type === 'call') {
      const [called, returned] = callRecords(step)
      return stamp([called, usage, returned, count])
    }
    const ids = isNew ? { window_id: step.id, compaction_response_id: step.id } : {}
    const history = [...prompts, message('user', step.text).payload]
    return stamp([
      ...opening,
      ...(isNew ? [message('assistant', step.text)] : []),
      usage,
      { type: 'compacted', payload: { message: step.text, replacement_history: history, ...ids } },
    ])
  })
}

const path = (sessionId: string) =>
  `.codex/sessions/2026/03/02/rollout-2026-03-02T09-00-00-${sessionId}.jsonl`
const header = (session: ScriptedSession) => ({
  timestamp: startOf(session).at,
  ...meta(session.sessionId, { forked_from_id: session.fork?.parentId }),
})

/** A fork only points into its parent. */
export const codex: Writer = {
  name: 'Codex',
  agent: 'codex',
  path,
  records: (session) => [header(session), ...stepRecords(session.steps, true)],
}

/** A fork copies its parent's file, with new times. */
export const oldCodex: Writer = {
  name: 'Codex, with running counts',
  agent: 'codex',
  path,
  records(session) {
    const { at } = startOf(session)
    const steps = withInherited(session).map((step) =>
      session.steps.includes(step) ? step : { ...step, at },
    )
    const ancestors = session.fork ? [{ timestamp: at, ...meta(session.fork.parentId) }] : []
    return [header(session), ...ancestors, ...stepRecords(steps, false)]
  },
}
