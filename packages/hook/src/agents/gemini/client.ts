import { gemini } from '@tidemark/transcripts/gemini/reader'
import type { Client } from '../../agent.ts'
import { fromReader, type ReaderCursor } from '../from-reader.ts'

export const client: Client<ReaderCursor> = {
  ...fromReader(gemini),
  commands: { ...gemini.commands, advisor: 'tidemark advisor' },
  noteEvents: ['prompt', 'tool'],
}
