/** Keeping forgotten sessions out of the index, between reading a file and storing it. */
import type { Checkout, SessionMetadata } from '@tidemark/transcripts/events'
import type { Store } from '../database/index.ts'
import { type FileReading, findSession, type SessionReading } from '../sightings/index.ts'
import { forget, forgottenListOf } from './forget.ts'
import { holdsManySessions } from './purge.ts'

function isMainLaneStored({ $client }: Store, { agent, sessionId }: SessionReading): boolean {
  const query = `select 1 from transcripts join sessions on sessions.key = session_key
    where session_id = ? and agent = ? and metadata ->> 'hasMainLane' and metadata ->> 'cwd' is not null`
  return $client.prepare(query).get(sessionId, agent) !== undefined
}

/**
 * Returns the readings without what is forgotten, and adds new sessions of forgotten projects to the list. A file whose
 * reading is left out is now on the list too, and need not be read on.
 */
export function dropForgotten(
  store: Store,
  readings: FileReading[],
  findCheckout: (metadata: SessionMetadata) => Checkout | undefined,
): FileReading[] {
  const list = forgottenListOf(store)
  if (list.revision === 0) return readings
  const isNewInForgottenRoot = (session: SessionReading): boolean =>
    session.metadata.hasMainLane &&
    list.hasRootOf(session.metadata, () => findCheckout(session.metadata)) &&
    !isMainLaneStored(store, session)
  const newSessions = readings
    .flatMap(({ sessions }) => sessions)
    .filter((session) => !list.hasSession(session))
    .filter((session) => list.hasProjectOf(session.metadata) || isNewInForgottenRoot(session))
  for (const session of newSessions) list.addSession(session)

  const droppedPaths: string[] = []
  const kept = readings.flatMap((reading) => {
    const { path } = reading.file
    const sessions = reading.sessions.filter((session) => !list.hasSession(session))
    const titleHints = reading.titleHints.filter(({ recordKey }) => !list.has('titles', String(recordKey)))
    const isOfForgottenSession = sessions.length < reading.sessions.length && !holdsManySessions(path)
    if (!isOfForgottenSession && !list.has('files', path)) return [{ ...reading, sessions, titleHints }]
    list.add('files', path)
    droppedPaths.push(path)
    return []
  })

  // A subagent's file may have been read before the one that tells the project.
  if (newSessions.some(({ agent, sessionId }) => findSession(store, agent, sessionId)))
    forget(store, { sessions: newSessions, projectKeys: [] })
  else if (newSessions.length + droppedPaths.length > 0) list.save()
  for (const path of droppedPaths) {
    store.$client
      .prepare('delete from files where path = ? and id not in (select file_id from transcripts)')
      .run(path)
  }
  return kept
}
