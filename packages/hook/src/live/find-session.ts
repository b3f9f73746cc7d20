/** Finds a session with no index: among those that the hook has seen, and the clients' own transcripts. */
import { existsSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { sessionFolder } from '@tidemark/config/advisor/paths'
import type { LiveSession } from '@tidemark/transcripts'
import { HOOK_AGENTS } from '../agents/list.ts'
import { loadClient } from '../agents/load-client.ts'
import { listSeenSessions, readState } from '../state/saved-sessions.ts'

/** The nearest first. */
function foldersUpFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersUpFrom(dirname(folder))]
}

/** With no id, it is the session that this command runs in, else the latest of this folder or the nearest above it. */
export async function findLiveSession(
  dataDir: string,
  idPrefix: string | undefined,
): Promise<LiveSession | null> {
  const seen = listSeenSessions(dataDir).filter(({ transcriptPath }) => existsSync(transcriptPath))
  const clients = await Promise.all(HOOK_AGENTS.map(loadClient))
  const byFolder = foldersUpFrom(process.cwd()).map((folder) => [
    ...seen.filter(({ projectFolder }) => projectFolder === folder),
    ...clients.flatMap((client) => client.listSessions?.(folder) ?? []),
  ])
  // A session that the hook has seen is first, since it has what the client told the hook.
  const known = [...seen, ...byFolder.flat()]
  if (idPrefix !== undefined) {
    const [match = null, ...rest] = known.filter(({ sessionId }) =>
      sessionId.toLowerCase().startsWith(idPrefix.toLowerCase()),
    )
    if (rest.some(({ sessionId }) => sessionId !== match?.sessionId))
      throw new Error(`Several sessions start with "${idPrefix}". Give more of the id.`)
    return match
  }
  // One file can hold all of an agent's sessions, so its time does not tell them apart.
  const activeAtMs = (session: LiveSession): number =>
    (seen.includes(session) && readState(sessionFolder(dataDir, session.sessionId))?.work?.lastAtMs) ||
    statSync(session.transcriptPath).mtimeMs
  const nearest = byFolder.find((sessions) => sessions.length > 0) ?? []
  const [latest] = nearest
    .map((session) => ({ session, atMs: activeAtMs(session) }))
    .sort((a, b) => b.atMs - a.atMs)
  const enclosingIds = clients.map(
    ({ sessionIdVariable }) => sessionIdVariable && process.env[sessionIdVariable],
  )
  return (
    known.find(({ sessionId }) => enclosingIds.includes(sessionId)) ??
    known.find(({ sessionId }) => sessionId === latest?.session.sessionId) ??
    null
  )
}
