import { qwen } from '@tidemark/transcripts/qwen/reader'
import type { Client } from '../../agent.ts'
import { fromReader, type ReaderCursor } from '../from-reader.ts'

export const client: Client<ReaderCursor> = {
  ...fromReader(qwen),
  // The note and the pins go into the system prompt, which the client does not save.
  noteEvents: ['after-round', 'resume'],
}
