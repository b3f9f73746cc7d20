/** The parts of `Client` and `Conversation` that an agent's reader already has. */
import type { LiveReader, LiveReading, LiveSession } from '@tidemark/transcripts'
import { asCount, asObject, parseJson } from '@tidemark/transcripts/json'
import type { Client, Conversation } from '../agent.ts'

export type ReaderCursor = { readerVersion: number; cursor: string }

type Parts = Pick<Client<ReaderCursor>, 'follow' | 'readAt' | 'findLimits' | 'messageEvents' | 'commands'> &
  Pick<Conversation, 'read' | 'splitSummary'>

export function fromReader(reader: LiveReader): Parts {
  function follow(session: LiveSession, saved: ReaderCursor | null): LiveReading<ReaderCursor> {
    const from = saved?.readerVersion === reader.version ? saved.cursor : null
    const { events, cursor, isRestarted } = reader.read(session.transcriptPath, from, Infinity)
    return {
      // One file can hold several sessions.
      events: events.filter((event) => event.type !== 'title' && event.sessionId === session.sessionId),
      cursor: { readerVersion: reader.version, cursor },
      // Only the cursor of a JSON Lines file has one.
      offset: asCount(asObject(parseJson(cursor)).offset) ?? 0,
      earlierRoundCount: from === null || isRestarted ? 0 : null,
    }
  }
  const commands = { ...reader.commands, advisor: 'tidemark advisor' }
  return { ...reader, commands, follow, read: (session) => follow(session, null).events }
}
