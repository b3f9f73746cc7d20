import { pi } from '@tidemark/transcripts/pi/reader'
import type { Client } from '../../agent.ts'
import { fromReader, type ReaderCursor } from '../from-reader.ts'

export const client: Client<ReaderCursor> = {
  ...fromReader(pi),
  noteEvents: ['after-round'],
  writesRoundFirst: true,
}
