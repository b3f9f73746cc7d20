import { pi } from '@tidemark/transcripts/pi/reader'
import type { Client } from '../../agent.ts'
import { fromReader, type ReaderCursor } from '../from-reader.ts'

export const client: Client<ReaderCursor> = {
  ...fromReader(pi),
  commands: { compact: '/compact', clear: '/new', advisor: 'tidemark advisor' },
  noteEvents: ['after-round'],
  writesRoundFirst: true,
}
