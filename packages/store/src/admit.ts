/** The gate between reading a file and storing it, at which forgotten sessions are turned away. */
import type { Store } from './connection.ts'
import { forget, listOf } from './forget.ts'
import { nameOf } from './forgotten.ts'
import { findSession } from './load-session.ts'
import { holdsManySessions } from './purge.ts'
import type { FileReading } from './save-reading.ts'

/** A file of which nothing is returned is now on the list, and need not be read on. */
export function admitReadings(store: Store, readings: FileReading[]): FileReading[] {
  const list = listOf(store)
  if (list.revision === 0) return readings
  const newSessions = readings
    .flatMap(({ sessions }) => sessions)
    .filter((session) => list.hasProjectOf(session.metadata) && !list.has('sessions', nameOf(session)))
  for (const session of newSessions) list.add('sessions', nameOf(session))

  const spentPaths: string[] = []
  const admitted = readings.flatMap((reading) => {
    const { path } = reading.file
    const sessions = reading.sessions.filter((session) => !list.has('sessions', nameOf(session)))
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
