/** Reading a session from the messages that a running OpenCode gives its plugins. */
import type { TranscriptEvent } from '../events.ts'
import { asObject, asString, type JsonObject } from '../json.ts'
import type { Output } from '../jsonl/format.ts'
import type { LiveReading } from '../reader.ts'
import { finishConversation, startConversation } from '../recorder.ts'
import { readThread } from './messages.ts'
import { threadOf } from './thread.ts'

/** `messages` are oldest first. Unless `isWhole`, they are those after the one that was named. */
export type Excerpt = {
  session: JsonObject
  messages: { info: JsonObject; parts: JsonObject[] }[]
  isWhole: boolean
}

export function readExcerpt(sessionId: string, { session, messages }: Excerpt): TranscriptEvent[] {
  const conversation = startConversation(sessionId)
  const output: Output = { events: [], countUnknown: () => {} }
  // Sizes are for the index, which reads the database.
  const unsized = messages.map((message) => ({ ...message, id: asString(message.info.id) ?? '', bytes: 0 }))
  readThread(conversation, threadOf(sessionId, sessionId, session), unsized, output)
  finishConversation(conversation, 0, output)
  return output.events
}

/** Stops after the last completed reply, since what follows it still changes. The cursor is that reply's id. */
export function followExcerpt(
  sessionId: string,
  excerpt: Excerpt,
  afterId: string | null,
): LiveReading<string | null> {
  const lastAt = excerpt.messages.findLastIndex(({ info }) => asObject(info.time).completed !== undefined)
  const messages = excerpt.messages.slice(0, lastAt + 1)
  return {
    events: readExcerpt(sessionId, { ...excerpt, messages }),
    cursor: asString(messages.at(-1)?.info.id) ?? (excerpt.isWhole ? null : afterId),
    offset: 0,
    earlierRoundCount: excerpt.isWhole ? 0 : null,
  }
}
