import type { History } from '@tidemark/analysis/memory'
import { eventsReader } from '@tidemark/transcripts/copilot/events-reader'
import type { Conversation } from '../../agent.ts'
import { fromReader } from '../from-reader.ts'
import { leaveOutLeading } from '../leave-out-leading.ts'

/**
 * Past some count or size the client drops messages from the middle, and records nothing of it. Version 1.0.102 kept
 * the first 3 and the last 16 of many, and 16,800 bytes but not twice that.
 */
const [SURELY_KEPT_MESSAGES, SURELY_KEPT_BYTES] = [19, 12_000]

function keepsAllPrompts({ items, lane, positionOf }: History): boolean {
  const round = lane.rounds.at(-1)
  // What the client sends in the user's name may count too.
  const sent = items.filter(
    (item) => round && positionOf(item) < positionOf(round) && /^(?:prompt|injected)$/.test(item.kind),
  )
  const typed = sent.flatMap(({ kind, text }) => (kind === 'prompt' ? (text ?? '') : []))
  return (
    new Set(sent.map(({ recordKey }) => recordKey)).size <= SURELY_KEPT_MESSAGES &&
    Buffer.byteLength(typed.join('')) <= SURELY_KEPT_BYTES
  )
}

export const conversation: Conversation = {
  ...fromReader(eventsReader),
  // After a tool call the client cuts at 10,240 characters.
  maxForModelChars: 10_000,
  leaveOutKept: (history) => (keepsAllPrompts(history) ? leaveOutLeading(history, () => true) : history),
}
