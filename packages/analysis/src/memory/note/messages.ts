/** The user's messages as the model is handed them: never an earlier one without every later one. */

import type { UserMessage } from '../history/messages.ts'
import { splitPastes } from '../prose/own-words.ts'
import { entry, inline, keepEnds, timeOf } from './quote.ts'
import { findLargest, type Room, writeLargest } from './room.ts'

/** Rather than cut a message shorter than this, the oldest are dropped. */
const SHORTEST_CUT_CHARS = 400
const LAST_RESORT_CHARS = 80
const MAX_OCCASION_CHARS = 300
/** The question is the agent's text, so it shrinks before the answer does. */
const OCCASION_SHARE = 0.3
const MAX_PASTE_CHARS = 200
/** A plan is the agent's text, and a summary retells it. */
const MAX_PLAN_CHARS = 1200
/** No entry is shorter, which bounds how many need be tried. */
const MIN_ENTRY_SIZE = 4

function labelOf({ item, form, occasion, isWithdrawn }: UserMessage, maxChars: number): string {
  const occasionChars = Math.min(MAX_OCCASION_CHARS, Math.max(LAST_RESORT_CHARS, OCCASION_SHARE * maxChars))
  const about = occasion === null ? null : inline(keepEnds(occasion, occasionChars))
  const doings: Partial<Record<UserMessage['form'], string>> = {
    refusal: `refusing ${about ?? 'a call'}`,
    approval: `allowing ${about ?? 'a call'}`,
    plan: "approving the agent's plan",
  }
  return [
    timeOf(item.atMs),
    doings[form] ?? (about && `answering ${about}`),
    isWithdrawn && 'later withdrawn by going back',
  ]
    .filter(Boolean)
    .join(', ')
}

/** Cuts what was pasted before any of the user's own words. */
function prepare(
  message: UserMessage,
  maxPlanChars: number,
): (maxChars: number) => { line: string; isCut: boolean } {
  const { text, form } = message
  let withShortPastes: string | undefined
  return (maxChars) => {
    const label = labelOf(message, maxChars)
    const allowedChars = form === 'plan' ? Math.min(maxChars, maxPlanChars) : maxChars
    if (text.length <= allowedChars) return { line: entry(label, text), isCut: false }
    withShortPastes ??= splitPastes(text)
      .map((part) => (part.isPasted ? keepEnds(part.text, MAX_PASTE_CHARS) : part.text))
      .join('')
    const shortened = keepEnds(withShortPastes, allowedChars)
    return { line: entry(label, shortened), isCut: true }
  }
}

/** Writes the latest `count` messages, each in at most `maxChars`. `wholeIn` says where all of them are. */
function writerOf(
  messages: UserMessage[],
  wholeIn: string,
  maxPlanChars: number,
): (count: number, maxChars: number) => string {
  const writers = messages.map((message) => prepare(message, maxPlanChars))
  return (count, maxChars) => {
    const written = writers.slice(writers.length - count).map((write) => write(maxChars))
    const droppedCount = messages.length - count
    const notices = [
      droppedCount > 0 && `The ${droppedCount === 1 ? 'oldest is' : `${droppedCount} oldest are`} left out.`,
      written.some(({ isCut }) => isCut) && 'Some are cut, and a cut part may hold a rule.',
    ].filter(Boolean)
    const notice = notices.length > 0 ? [`${notices.join(' ')} All are whole in ${wholeIn}.`] : []
    return ["## The user's messages", ...notice, ...written.map(({ line }) => line)].join('\n')
  }
}

/** All the messages, as short as they are ever made before one is dropped. */
export function writeShortest(messages: UserMessage[], wholeIn: string): string {
  return messages.length === 0
    ? ''
    : writerOf(messages, wholeIn, MAX_PLAN_CHARS)(messages.length, SHORTEST_CUT_CHARS)
}

export function writeMessages(
  messages: UserMessage[],
  room: Room,
  wholeIn: string,
  maxPlanChars = MAX_PLAN_CHARS,
): string {
  if (messages.length === 0) return ''
  const write = writerOf(messages, wholeIn, maxPlanChars)
  const longestChars = messages.reduce(
    (most, { text }) => Math.max(most, text.length),
    MAX_OCCASION_CHARS / OCCASION_SHARE,
  )
  const mostCount = Math.max(1, Math.min(messages.length, Math.floor(room.size / MIN_ENTRY_SIZE)))
  const count = findLargest(1, mostCount, room, (amount) => write(amount, SHORTEST_CUT_CHARS))
  if (count === null)
    return writeLargest(LAST_RESORT_CHARS, longestChars, room, (maxChars) => write(1, maxChars))
  return writeLargest(SHORTEST_CUT_CHARS, longestChars, room, (maxChars) => write(count, maxChars))
}
