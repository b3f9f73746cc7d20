/** The request and the items of one message. */
import { digest } from '../hash-key.ts'
import { type ItemDraft, MAIN_LANE } from '../item.ts'
import { asCount, asObject, asObjects, asString, isObject, type JsonObject } from '../json.ts'
import { recall, remember } from '../recent.ts'
import type { Recorder } from '../recorder.ts'
import { joinTexts, words } from '../text.ts'
import { usageWithCache } from '../usage.ts'
import { splitUserContent } from './hook-context.ts'
import type { State } from './state.ts'
import { callItem, resultItem } from './tools.ts'

const REMEMBERED_MESSAGES = 8
const FINISHED = words('success error cancelled')

/** A hook that sends the agent back to work does it in a user's message, which displays the latest prompt again. */
function isSentByHook(state: State, text: string, displayed: string): boolean {
  const prompt = { sent: digest(text), displayed: digest(displayed || text) }
  const { lastPrompt } = state
  if (lastPrompt?.displayed === prompt.displayed && lastPrompt.sent !== prompt.sent) return text !== displayed
  state.lastPrompt = prompt
  return false
}

function sentItems(state: State, sent: string, displayed: string): ItemDraft[] {
  if (sent === '') return []
  if (state.lane !== MAIN_LANE || sent.startsWith('<session_context>') || sent === 'System: Please continue.')
    return [{ kind: 'injected', text: sent }]
  // A mention of a file is sent with that file's content, which is not the user's prose.
  const [text = ''] = sent.split('\n--- Content from referenced files ---', 1)
  const attached: ItemDraft[] = text === sent ? [] : [{ kind: 'file', text: sent.slice(text.length) }]
  const kind = isSentByHook(state, text.trim(), displayed.trim()) ? 'injected' : 'prompt'
  return [{ kind, text: text.trim() }, ...attached]
}

export function userItems(state: State, message: JsonObject): ItemDraft[] {
  const { ownText, hookTexts } = splitUserContent(message.content)
  return [
    ...sentItems(state, ownText, splitUserContent(message.displayContent).ownText),
    ...hookTexts.map((text): ItemDraft => ({ kind: 'injected', text })),
  ]
}

/** Each item keeps its place in the list however far the message has got. */
function replyItems(message: JsonObject, cwd: string | null): (ItemDraft | null)[] {
  const thoughts = asObjects(message.thoughts).map(({ subject, description }) =>
    `${asString(subject) ?? ''}\n${asString(description) ?? ''}`.trim(),
  )
  const [thinking, reply] = [thoughts.join('\n\n'), joinTexts(message.content)]
  return [
    thinking === '' ? null : { kind: 'thinking', text: thinking },
    reply === '' ? null : { kind: 'reply', text: reply },
    ...asObjects(message.toolCalls).flatMap((call) => {
      const { response } = asObject(
        asObjects(call.result).find((part) => isObject(part.functionResponse))?.functionResponse,
      )
      const isFinished = FINISHED.has(asString(call.status) ?? '')
      return [
        callItem(call, cwd),
        isFinished ? resultItem({ id: call.id, name: call.name, response }, call.status) : null,
      ]
    }),
  ]
}

export function readReply(state: State, recorder: Recorder, id: string, message: JsonObject): void {
  const progress =
    recall(state.progress, id) ??
    remember(state.progress, id, { usageDigest: null, parts: [] }, REMEMBERED_MESSAGES)
  const { input, tool, cached, output, thoughts } = asObject(message.tokens)
  const sum = (...counts: unknown[]): number =>
    counts.reduce<number>((total, count) => total + (asCount(count) ?? 0), 0)
  const usage = usageWithCache({ input: sum(input, tool), output: sum(output, thoughts), cacheRead: cached })
  const usageDigest = digest(usage)
  if (usageDigest !== progress.usageDigest) {
    const sighting =
      progress.usageDigest === null
        ? { lateByItemCount: progress.parts.length || undefined }
        : ({ metering: 'revised' } as const)
    if (recorder.request({ requestKey: id, model: asString(message.model), usage, ...sighting }))
      progress.usageDigest = usageDigest
  }
  const readParts = new Set(progress.parts)
  replyItems(message, state.metadata.cwd).forEach((draft, part) => {
    if (draft === null || readParts.has(part)) return
    progress.parts.push(part)
    recorder.items(id, [draft], part)
  })
}
