import { gemini } from '@tidemark/transcripts/gemini/reader'
import type { Client } from '../../agent.ts'
import { fromReader, type ReaderCursor } from '../from-reader.ts'

export const client: Client<ReaderCursor> = {
  ...fromReader(gemini),
  noteEvents: ['prompt', 'tool'],
}
