import { qwen } from '@tidemark/transcripts/qwen/reader'
import type { Conversation } from '../../agent.ts'
import { fromReader } from '../from-reader.ts'

export const conversation: Conversation = {
  ...fromReader(qwen),
  // The client sets no limit, but every later request carries the note.
  maxForModelChars: 10_000,
}
