import { pi } from '@tidemark/transcripts/pi/reader'
import type { Client } from '../../agent.ts'
import { fromReader, type ReaderCursor } from '../from-reader.ts'

export const client: Client<ReaderCursor> = {
  ...fromReader(pi),
  commands: { ...pi.commands, advisor: 'tidemark advisor' },
  noteEvents: ['after-round'],
  writesRoundFirst: true,
}
