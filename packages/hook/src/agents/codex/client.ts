import { codex } from '@tidemark/transcripts/codex/reader'
import type { Client } from '../../agent.ts'
import { fromReader, type ReaderCursor } from '../from-reader.ts'

export const client: Client<ReaderCursor> = {
  ...fromReader(codex),
  // Codex announces /compact only with the next prompt, and not at all if the user quits before that.
  noteEvents: ['after-round', 'prompt'],
  writesRoundFirst: true,
  sessionIdVariable: 'CODEX_THREAD_ID',
}
