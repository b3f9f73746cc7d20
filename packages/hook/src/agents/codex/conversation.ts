import { codex } from '@tidemark/transcripts/codex/reader'
import type { Conversation } from '../../agent.ts'
import { fromReader } from '../from-reader.ts'
import { leaveOutLeading } from '../leave-out-leading.ts'

export const conversation: Conversation = {
  ...fromReader(codex),
  // The installed hook lifts the client's limit, which counts bytes and cuts out the middle.
  maxForModelChars: 10_000,
  leaveOutKept(history) {
    const keptKeys = new Set(history.lane.rounds.at(-1)?.preservedRecordKeys)
    return leaveOutLeading(history, ({ item }) => keptKeys.has(item.recordKey))
  },
}
