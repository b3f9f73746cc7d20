import { gemini } from '@tidemark/transcripts/gemini/reader'
import type { Conversation } from '../../agent.ts'
import { fromReader } from '../from-reader.ts'

export const conversation: Conversation = {
  ...fromReader(gemini),
  // The client sets no limit, but every later request carries the note.
  maxForModelChars: 10_000,
}
