/** The installed hook has no SQLite, so it asks the plugin for messages. `tidemark advisor` in a terminal reads the database. */
import type { LiveReading, LiveSession } from '@tidemark/transcripts'
import type { TranscriptEvent } from '@tidemark/transcripts/events'
import { readDatabaseThread } from '@tidemark/transcripts/opencode/database'
import { type Excerpt, followExcerpt, readExcerpt } from '@tidemark/transcripts/opencode/live'
import { isOwnCommand } from '../../install/hook-copy.ts'
import { askPlugin } from '../in-process/json-lines.ts'

/** Of the installed hook's callers, only OpenCode's plugin names an OpenCode session. */
const hasPlugin = (): boolean => isOwnCommand(process.argv[1])
const askAfter = askPlugin<string | null, Excerpt>

export function readMessages({ sessionId, transcriptPath }: LiveSession): TranscriptEvent[] {
  return hasPlugin() ? readExcerpt(sessionId, askAfter(null)) : readDatabaseThread(transcriptPath, sessionId)
}

export function followMessages(session: LiveSession, afterId: string | null): LiveReading<string | null> {
  return hasPlugin()
    ? followExcerpt(session.sessionId, askAfter(afterId), afterId)
    : { events: readMessages(session), cursor: null, offset: 0, earlierRoundCount: 0 }
}
