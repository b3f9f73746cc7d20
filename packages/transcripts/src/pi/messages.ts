/** The items in a message. */
import type { ToolStatus } from '../events.ts'
import type { ItemDraft } from '../item.ts'
import { asCount, asInteger, asObject, asObjects, asString, asStrings, type JsonObject } from '../json.ts'
import { forget, remember } from '../recent.ts'
import type { Conversation } from '../recorder.ts'
import { joinTexts } from '../text.ts'
import { countedRange, type OpenCall, statedRange, toCall, toolKinds, toResult } from '../tool-calls.ts'

const kindOf = toolKinds({ read: 'read', edit: 'edit write', shell: 'bash', search: 'grep find ls' })
const MORE_LINES = /\n\n(?:\[|\.\.\. \()(\d+) more lines[^\n]*$/
const TRAILER_CHARS = 200

function countImages(content: unknown): number | undefined {
  return asObjects(content).filter(({ type }) => type === 'image').length || undefined
}

function replyItems({ openCalls, metadata }: Conversation, message: JsonObject): ItemDraft[] {
  return asObjects(message.content).flatMap((block): ItemDraft | [] => {
    if (block.type !== 'toolCall') {
      const text = asString(block.text) ?? asString(block.thinking)
      return text === null ? [] : { kind: block.type === 'thinking' ? 'thinking' : 'reply', text }
    }
    const name = asString(block.name) ?? 'unnamed'
    const [tool, callId, input] = [kindOf(name), asString(block.id), asObject(block.arguments)]
    if (tool === 'read') remember(openCalls, callId ?? '', { tool, startLine: asCount(input.offset) || 1 })
    return toCall({ name, tool, callId, input, cwd: metadata.cwd })
  })
}

function rangeOf(text: string, call: OpenCall): ReturnType<typeof countedRange> {
  const more = MORE_LINES.exec(text.slice(-TRAILER_CHARS))
  const counted = countedRange(more ? `${text.slice(0, -more[0].length)}\n` : text, call)
  return (
    statedRange(text) ?? (counted && { ...counted, totalLines: counted.totalLines + Number(more?.[1] ?? 0) })
  )
}

function resultItem({ openCalls }: Conversation, message: JsonObject): ItemDraft {
  const callId = asString(message.toolCallId)
  const tool = kindOf(asString(message.toolName) ?? '')
  const read = forget(openCalls, callId)
  const text = joinTexts(message.content)
  const ending = tool === 'shell' ? text.slice(-TRAILER_CHARS) : ''
  const imageCount = countImages(message.content)
  let status: ToolStatus = message.isError === true ? 'error' : 'ok'
  if (status === 'error' && ending.endsWith('Command aborted')) status = 'cancelled'
  const exitCode =
    status === 'error' ? asInteger(/Command exited with code (-?\d+)$/.exec(ending)?.[1]) : null
  const range = read && !imageCount ? rangeOf(text, read) : undefined
  return toResult({ tool, callId, text, status, exitCode, detail: { range, imageCount } })
}

function userCommandItems(message: JsonObject, callId: string): ItemDraft[] {
  const detail = { isByUser: true } as const
  const status = message.cancelled === true ? 'cancelled' : 'ok'
  return [
    { kind: 'call', tool: 'shell', name: '!', callId, text: asString(message.command) ?? '', detail },
    toResult({
      tool: 'shell',
      callId,
      text: asString(message.output) ?? '',
      status,
      exitCode: asInteger(message.exitCode),
      detail,
    }),
  ]
}

export function systemItems(message: JsonObject): ItemDraft[] {
  const prompt = [joinTexts(message.content), ...asStrings(Object.values(asObject(message.sections)))]
    .join('\n')
    .trim()
  const tools = asObjects(message.toolsAdded)
  const items: ItemDraft[] = [
    { kind: 'standing', name: 'system-prompt', text: prompt },
    { kind: 'standing', name: 'tools', text: tools.length > 0 ? JSON.stringify(tools) : '' },
  ]
  return items.filter(({ text }) => text !== '')
}

/** Null for a role that is not known. */
export function messageItems(
  conversation: Conversation,
  message: JsonObject,
  recordId: string,
): ItemDraft[] | null {
  switch (message.role) {
    case 'assistant':
      return replyItems(conversation, message)
    case 'toolResult':
      return [resultItem(conversation, message)]
    case 'user': {
      const [text, imageCount] = [joinTexts(message.content), countImages(message.content)]
      return [{ kind: text === '' ? 'injected' : 'prompt', text, detail: imageCount ? { imageCount } : null }]
    }
    case 'bashExecution':
      return userCommandItems(message, recordId)
    case 'system':
      return systemItems(message)
    case 'custom':
    case 'hookMessage':
      return [{ kind: 'injected', name: asString(message.customType), text: joinTexts(message.content) }]
    default:
      return null
  }
}
