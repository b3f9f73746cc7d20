import type { History } from '@tidemark/analysis/memory'

type Message = History['messages'][number]

/**
 * For a client that keeps the user's prompts, ahead of the note. Only those before the first one that it lost are left
 * out, or an old message would have the last word. A reply counts as lost, since its question is not kept.
 */
export function leaveOutLeading(history: History, isKept: (message: Message) => boolean): History {
  const { messages, lane, positionOf } = history
  const round = lane.rounds.at(-1)
  if (!round) return history
  const firstLost = messages.findIndex(
    (message) =>
      positionOf(message.item) < positionOf(round) &&
      (message.item.kind !== 'prompt' || message.occasion !== null || !isKept(message)),
  )
  return { ...history, messages: firstLost === -1 ? [] : messages.slice(firstLost) }
}
