/** Everything that the user said, in order. Nothing here asks what it means or how much it matters. */
import type { LaneItem } from '../../sessions/index.ts'

export type UserMessage = {
  item: LaneItem
  /** A `plan` is the agent's text, which the user sent on as their request. A `refusal` or an `approval` is what they said with one. */
  form: 'prompt' | 'command' | 'answer' | 'refusal' | 'approval' | 'plan'
  text: string
  /** The question that it answers, or the call that it refuses or allows. */
  occasion: string | null
  /** The user went back to before it, and carried on from there. */
  isWithdrawn: boolean
}

const SHORT_REPLY_CHARS = 60
/** A question further from the end of a reply is not what the user was asked. */
const CLOSING_CHARS = 600
const QUESTION_MARK = /[?？؟](?=[\s*_)"'”」]|$)/
const LIST_ENTRY = /^\s*(?:[-*•]|\**\w[.)])/m
/** Clients and other agents send their events as prompts, in a tag such as `<teammate-message>`. */
const EVENT = /^<[a-z-]{1,40}-(?:message|event|notification)[ >]/
/** Apps that wrap an agent put their own orders before the user's words. */
const APP_PREFACE = /^\s*(?:<system[_-]instruction>.*?<\/system[_-]instruction>\s*)+/s
const OWN_COMMAND = /^\/?(?:tidemark:)?strategic-compact$/

/** From the last paragraph that asks something, with a list of choices above it. */
function closingQuestion(reply: LaneItem | null): string | null {
  const paragraphs = (reply?.text ?? '').trim().split(/\n\s*\n/)
  const index = paragraphs.findLastIndex((paragraph) => QUESTION_MARK.test(paragraph))
  if (index === -1 || paragraphs.slice(index + 1).join('').length > CLOSING_CHARS) return null
  const hasChoicesAbove = /^\s*\**\w[.)]/m.test(paragraphs[index - 1] ?? '')
  const start = hasChoicesAbove && !LIST_ENTRY.test(paragraphs.slice(index).join('\n')) ? index - 1 : index
  return paragraphs.slice(start).join('\n')
}

/** The slash commands that set the agent to work, unlike those that the client answers itself. */
export function findAnsweredCommands(items: LaneItem[]): Set<LaneItem> {
  const turns = items.filter(
    ({ kind, detail }) => /^(?:prompt|command|reply|call)$/.test(kind) && !detail?.isByUser,
  )
  return new Set(
    turns.filter(
      ({ kind, name }, index) =>
        kind === 'command' &&
        name !== '/compact' &&
        !OWN_COMMAND.test(name ?? '') &&
        /^(?:reply|call)$/.test(turns[index + 1]?.kind ?? ''),
    ),
  )
}

/** Tidemark's own command holds words for the agent only after `handoff`. */
function hasOwnWords({ name, text }: LaneItem): boolean {
  return OWN_COMMAND.test(name ?? '') ? /^handoff\s+\S/i.test(text ?? '') : Boolean(text)
}

export function listUserMessages(items: LaneItem[]): UserMessage[] {
  const messages: UserMessage[] = []
  const answered = findAnsweredCommands(items)
  const calls = new Map(items.filter(({ kind }) => kind === 'call').map((call) => [call.callKey, call]))
  const placeByFollowed = new Map<string, number>()
  let lastReply: LaneItem | null = null
  for (const item of items) {
    const { kind, name, detail } = item
    const add = (form: UserMessage['form'], words: string, occasion: string | null = null): void => {
      const text = words.replace(/\r\n?/g, '\n').trim()
      if (text !== '') messages.push({ item, form, text, occasion, isWithdrawn: false })
    }
    const text = kind === 'prompt' ? (item.text ?? '').replace(APP_PREFACE, '') : (item.text ?? '')
    if (detail?.followsRecordId !== undefined) {
      const abandoned = messages.slice(placeByFollowed.get(detail.followsRecordId) ?? Infinity)
      for (const message of abandoned) message.isWithdrawn = true
      placeByFollowed.set(detail.followsRecordId, messages.length)
    }
    if (kind === 'prompt' && EVENT.test(text.trim())) continue
    if (kind === 'prompt' && detail?.plan) add('plan', text)
    else if (kind === 'prompt')
      add('prompt', text, text.length <= SHORT_REPLY_CHARS ? closingQuestion(lastReply) : null)
    else if (kind === 'command' && (answered.has(item) || hasOwnWords(item)))
      add('command', `${name ?? ''} ${text}`)
    const call = calls.get(item.callKey)
    for (const { key, question, answer } of detail?.answers ?? []) {
      const asked = call?.detail?.questions?.find((each) => each.key === key)
      add('answer', answer, question || asked?.question || null)
    }
    if (detail?.userWords) {
      const form = item.status === 'refused' ? 'refusal' : 'approval'
      add(form, detail.userWords, call ? `${call.name} ${call.path ?? call.text ?? ''}`.trim() : null)
    }
    if (kind === 'reply') lastReply = item
    else if (kind === 'prompt' || (kind === 'call' && !detail?.isByUser)) lastReply = null
  }
  return messages
}
