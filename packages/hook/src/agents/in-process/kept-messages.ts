import type { History } from '@tidemark/analysis/memory'

/** Neither client cuts a text. This is Claude Code's limit, which leaves the context about as free. */
export const MAX_FOR_MODEL_CHARS = 10_000

/**
 * Leaves out the latest messages, which the round kept or which came after it. The plugins put the note ahead of
 * those, so the model still reads every later message after an earlier one.
 */
export function leaveOutKept(history: History): History {
  const round = history.lane.rounds.at(-1)
  if (!round) return history
  const keptKeys = new Set(round.preservedRecordKeys)
  const messages = history.messages.filter(
    ({ item }) => !keptKeys.has(item.recordKey) && history.positionOf(item) < history.positionOf(round),
  )
  return { ...history, messages }
}
