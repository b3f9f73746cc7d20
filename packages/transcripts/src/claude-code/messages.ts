/** The items in user and assistant messages. */
import type { ItemDraft } from '../item.ts'
import { asObject, asString, type JsonObject } from '../json.ts'
import { blocksOf, countImages, textInTag } from './content.ts'
import type { State } from './state.ts'
import { toCall, toResult } from './tools.ts'

const CLIENT_TEXT =
  /^(?:<command-|<local-command-|<bash-|<task-notification|\[Request interrupted|Operation stopped by hook|Stop hook feedback:|Another Claude session sent a message|\/compact\s*$)/
/** What the client puts before a message, in a block of its own or in the same one. */
const PREFACE = /^<(?:system-reminder>|ide_)(?:.*<\/(?:system-reminder|ide_\w+)>|.*)/s
/** The client's remark beside the result of a search for tools. */
const TOOL_LOADED = 'Tool loaded.'

export const isClientText = (text: string): boolean => CLIENT_TEXT.test(text)

export function assistantItems(state: State, message: JsonObject): ItemDraft[] {
  const drafts: ItemDraft[] = []
  for (const block of blocksOf(message.content)) {
    const text = asString(block.type === 'thinking' ? block.thinking : block.text)
    if (block.type === 'tool_use') drafts.push(toCall(state, block))
    else if (text !== null) drafts.push({ kind: block.type === 'thinking' ? 'thinking' : 'reply', text })
  }
  return drafts
}

export function isFromPerson(origin: unknown, isMeta: unknown): boolean {
  return isMeta !== true && (asString(asObject(origin).kind) ?? 'human') === 'human'
}

/** Slash commands and `!` commands are the user's actions, but not their prose. */
function toAction(state: State, text: string, recordId: string): ItemDraft | null {
  const chars = text.length
  if (text.startsWith('<command-')) {
    const name = textInTag(text, 'command-name')?.trim() ?? null
    return { kind: 'command', name, text: textInTag(text, 'command-args')?.trim() ?? '', chars }
  }
  if (!text.startsWith('<bash-')) return null
  const shell = { tool: 'shell', chars, detail: { isByUser: true } } as const
  const command = textInTag(text, 'bash-input')
  if (command !== null) {
    state.userShellCallId = recordId
    return { ...shell, kind: 'call', name: '!', callId: recordId, text: command }
  }
  const output = [textInTag(text, 'bash-stdout'), textInTag(text, 'bash-stderr')].filter(Boolean).join('\n')
  return { ...shell, kind: 'result', callId: state.userShellCallId, text: output }
}

export function userItems(
  state: State,
  record: JsonObject,
  recordId: string,
  isMainLane: boolean,
): ItemDraft[] {
  const { content } = asObject(record.message)
  const blocks = blocksOf(content)
  const results = blocks.filter(({ type }) => type === 'tool_result')
  const extra = asObject(results.length === 1 ? record.toolUseResult : null)
  const items = results.map((block) => toResult(state, block, extra))

  const ownTexts: string[] = []
  for (const block of blocks) {
    const text = block.type === 'text' ? asString(block.text) : null
    if (text === null) continue
    const [preface = ''] = PREFACE.exec(text) ?? []
    if (preface !== '') items.push({ kind: 'injected', text: preface })
    ownTexts.push(text.slice(preface.length))
  }
  const text = ownTexts.filter(Boolean).join('\n').trim()
  const imageCount = countImages(content)
  if (text === '' && imageCount === 0) return items

  const mayBePerson = isMainLane && isFromPerson(record.origin, record.isMeta)
  const isTyped = mayBePerson && text !== '' && !isClientText(text)
  const result = items.findLast(({ kind }) => kind === 'result')
  // What the user adds when allowing a call ("yes, but…") stands beside its result.
  if (result && isTyped && text !== TOOL_LOADED)
    result.detail = { ...result.detail, userWords: result.detail?.userWords ?? text }
  const kind = isTyped && !result ? 'prompt' : 'injected'
  const action = mayBePerson && !result ? toAction(state, text, recordId) : null
  const followsRecordId = kind === 'prompt' ? asString(record.parentUuid) : null
  const detail = { ...(imageCount > 0 && { imageCount }), ...(followsRecordId && { followsRecordId }) }
  items.push(action ?? { kind, text, detail: Object.keys(detail).length > 0 ? detail : null })
  return items
}
