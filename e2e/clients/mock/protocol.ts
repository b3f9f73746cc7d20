import type { Call } from '../../client/mock-api.ts'

/** Counted as Tidemark counts: the input leaves out what was read from the cache. */
export type Usage = { inputTokens: number; cacheReadTokens: number; outputTokens: number }
export type Answer = { id: string; model: string; text: string; calls: Call[]; usage: Usage }
export type Message = { role: string; text: string }

/** One vendor's API. */
export type Protocol = {
  path: RegExp
  /** All that the model is given to read, in order, starting with the system prompt. */
  messagesOf(body): Message[]
  /** The answer as the events of a stream, or whole for a client that did not ask for one. */
  encode(answer: Answer, body, path: string): { events: object[] } | { whole: object }
}

export const contextOf = (usage: Usage) => usage.inputTokens + usage.cacheReadTokens

/** Content is a string or a list of parts. A part that is not text is given as JSON. */
export const textOf = (content): string =>
  [content ?? []]
    .flat()
    .map((part) => (typeof part === 'string' ? part : (part.text ?? JSON.stringify(part))))
    .join('\n')
