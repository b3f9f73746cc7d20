import { eventsReader } from '@tidemark/transcripts/copilot/events-reader'
import type { Client } from '../../agent.ts'
import { fromReader, type ReaderCursor } from '../from-reader.ts'

export const client: Client<ReaderCursor> = {
  ...fromReader(eventsReader),
  noteEvents: ['prompt', 'tool'],
  sessionIdVariable: 'COPILOT_AGENT_SESSION_ID',
}
