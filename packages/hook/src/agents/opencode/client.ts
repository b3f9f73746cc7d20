import { opencode } from '@tidemark/transcripts/opencode/reader'
import type { Client } from '../../agent.ts'
import { followMessages } from './messages.ts'

export const client: Client<string | null> = {
  ...opencode,
  follow: followMessages,
  // Only completed replies are followed, so no call is left waiting for its result.
  readAt: () => [],
  commands: { ...opencode.commands, advisor: 'tidemark advisor' },
  noteEvents: ['after-round'],
  writesRoundFirst: true,
}
