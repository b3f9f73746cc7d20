/** The gate between reading a file and storing it, at which forgotten sessions are turned away. */
import type { Checkout, SessionMetadata } from '@tidemark/transcripts/events'
import type { Store } from '../database/index.ts'
import { type FileReading, findSession, type SessionReading } from '../sightings/index.ts'
import { forget, listOf } from './forget.ts'
import { holdsManySessions } from './purge.ts'

function holdsMainLane({ $client }: Store, { agent, sessionId }: SessionReading): boolean {
  const holding = `select 1 from transcripts join sessions on sessions.key = session_key
    where session_id = ? and agent = ? and metadata ->> 'hasMainLane' and metadata ->> 'cwd' is not null`
  return $client.prepare(holding).get(sessionId, agent) !== undefined
}

/** A file of which nothing is returned is now on the list, and need not be read on. */
export function dropForgotten(
  store: Store,
  readings: FileReading[],
  findCheckout: (metadata: SessionMetadata) => Checkout | undefined,
): FileReading[] {
  const list = listOf(store)
  if (list.revision === 0) return readings
  const isLaterSession = (session: SessionReading): boolean =>
    session.metadata.hasMainLane &&
    list.hasRootOf(session.metadata, () => findCheckout(session.metadata)) &&
    !holdsMainLane(store, session)
  const newSessions = readings
    .flatMap(({ sessions }) => sessions)
    .filter((session) => !list.hasSession(session))
    .filter((session) => list.hasProjectOf(session.metadata) || isLaterSession(session))
  for (const session of newSessions) list.addSession(session)

  const spentPaths: string[] = []
  const admitted = readings.flatMap((reading) => {
    const { path } = reading.file
    const sessions = reading.sessions.filter((session) => !list.hasSession(session))
    const titleHints = reading.titleHints.filter(({ recordKey }) => !list.has('titles', String(recordKey)))
    const isSpent = sessions.length < reading.sessions.length && !holdsManySessions(path)
    if (!isSpent && !list.has('files', path)) return [{ ...reading, sessions, titleHints }]
    list.add('files', path)
    spentPaths.push(path)
    return []
  })

  // A subagent's file may have been read before the one that tells the project.
  if (newSessions.some(({ agent, sessionId }) => findSession(store, agent, sessionId)))
    forget(store, { sessions: newSessions, projectKeys: [] })
  else if (newSessions.length + spentPaths.length > 0) list.save()
  for (const path of spentPaths) {
    store.$client
      .prepare('delete from files where path = ? and id not in (select file_id from transcripts)')
      .run(path)
  }
  return admitted
}
