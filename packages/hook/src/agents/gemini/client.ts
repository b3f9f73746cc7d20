import { gemini } from '@tidemark/transcripts/gemini/reader'
import type { Client } from '../../agent.ts'
import { fromReader, type ReaderCursor } from '../from-reader.ts'

export const client: Client<ReaderCursor> = {
  ...fromReader(gemini),
  commands: { compact: '/compress', clear: '/clear', advisor: 'tidemark advisor' },
  noteEvents: ['prompt', 'tool'],
}
