/** Finds a session with no index: among those that the hook has seen, and the clients' own transcripts. */
import { existsSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import type { LiveSession } from '@tidemark/transcripts'
import { HOOK_AGENTS } from '../agents/list.ts'
import { loadClient } from '../agents/load-client.ts'
import { listSeenSessions } from '../state/saved-sessions.ts'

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
  const known = [...seen, ...byFolder.flat()]
  if (idPrefix !== undefined) {
    const [match, ...rest] = known.filter(({ sessionId }) =>
      sessionId.toLowerCase().startsWith(idPrefix.toLowerCase()),
    )
    if (!match)
      throw new Error(
        `No session of this folder, and none that the hook has seen, starts with "${idPrefix}".`,
      )
    if (rest.some(({ sessionId }) => sessionId !== match.sessionId))
      throw new Error(`Several sessions start with "${idPrefix}". Give more of the id.`)
    return match
  }
  const changedAtMs = ({ transcriptPath }: LiveSession): number => statSync(transcriptPath).mtimeMs
  const nearest = byFolder.find((sessions) => sessions.length > 0) ?? []
  const enclosingIds = clients.map(
    ({ sessionIdVariable }) => sessionIdVariable && process.env[sessionIdVariable],
  )
  const enclosing = known.find(({ sessionId }) => enclosingIds.includes(sessionId))
  return enclosing ?? nearest.toSorted((a, b) => changedAtMs(b) - changedAtMs(a))[0] ?? null
}
