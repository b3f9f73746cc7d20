/** Puts a row of OpenCode 2 in the form of OpenCode 1's messages and parts. */
import { asCount, asObject, asObjects, asString, type JsonObject } from '../json.ts'
import { joinTexts, words } from '../text.ts'
import type { V2Row } from './queries.ts'
import type { Message } from './thread.ts'

const BOOKKEEPING = words('agent-switched model-switched location-switched idle')

function toPart(block: JsonObject): JsonObject {
  if (block.type !== 'tool') return block
  const state = asObject(block.state)
  const output = state.status === 'error' ? asObject(state.error).message : joinTexts(state.content)
  const metadata = asObject(state.metadata ?? state.structured)
  return { type: 'tool', tool: block.name, callID: block.id, state: { ...state, output, metadata } }
}

function commandPart({ id, command, status, exit, output }: JsonObject): JsonObject {
  const state = {
    status: status === 'running' ? status : 'completed',
    input: { command },
    output: asString(output) ?? asObject(output).output,
    metadata: { exit },
  }
  return { type: 'tool', tool: 'shell', callID: id, state }
}

function replyInfo({ time, model, tokens }: JsonObject): JsonObject {
  const counts = asObject(tokens)
  const output = (asCount(counts.output) ?? 0) + (asCount(counts.reasoning) ?? 0)
  return { role: 'assistant', time, modelID: asObject(model).id, tokens: { ...counts, output } }
}

function convert(type: string, data: JsonObject): Pick<Message, 'info' | 'parts'> {
  const user = { role: 'user', time: data.time }
  switch (type) {
    case 'assistant':
      return { info: replyInfo(data), parts: asObjects(data.content).map(toPart) }
    case 'compaction': {
      const finish = (data.status ?? 'completed') === 'completed' ? 'stop' : null
      const recent = data.recent ?? asObject(data.metadata).recent
      const info = { ...replyInfo(data), summary: true, finish, reason: data.reason, recent }
      return { info, parts: [{ type: 'text', text: data.summary }] }
    }
    case 'user': {
      const files = asObjects(data.files).map(({ name }) => ({ type: 'file', filename: name }))
      return { info: user, parts: [{ type: 'text', text: data.text }, ...files] }
    }
    case 'synthetic':
    case 'system':
    case 'skill':
      return { info: user, parts: [{ type: 'text', text: data.text, synthetic: true }] }
    case 'shell':
      return { info: user, parts: [commandPart(data)] }
    default:
      return { info: { role: type, time: data.time }, parts: [] }
  }
}

export function fromV2Row({ id, type, seq, data, bytes }: V2Row): Message[] {
  return BOOKKEEPING.has(type) ? [] : [{ id, seq, bytes, ...convert(type, data) }]
}
