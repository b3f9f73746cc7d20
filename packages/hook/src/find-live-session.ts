/** Finds a session with no index: among those that the hook has seen, and the client's own transcripts. */
import { existsSync, readdirSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { readJsonFile } from '@tidemark/config/advisor/files'
import { claudeDirOf } from '@tidemark/config/advisor/paths'
import type { LiveSession } from '@tidemark/transcripts/claude-code/hook-call'
import { listProjectSessions } from '@tidemark/transcripts/claude-code/project-sessions'
import { sessionsFolder, statePath } from './files.ts'
import type { SavedState } from './watch.ts'

function listSeen(dataDir: string): LiveSession[] {
  const folder = sessionsFolder(dataDir)
  return (existsSync(folder) ? readdirSync(folder) : [])
    .flatMap(
      (name) => (readJsonFile(statePath(join(folder, name))) as Partial<SavedState> | null)?.session ?? [],
    )
    .filter(({ transcriptPath }) => existsSync(transcriptPath))
}

/** The nearest first. */
function foldersUpFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersUpFrom(dirname(folder))]
}

/** With no id, it is the session that this command runs in, else the latest of this folder or the nearest above it. */
export function findLiveSession(dataDir: string, idPrefix: string | undefined): LiveSession | null {
  const seen = listSeen(dataDir)
  const claudeDir = claudeDirOf(process.env, homedir())
  const byFolder = foldersUpFrom(process.cwd()).map((folder) => [
    ...seen.filter(({ projectFolder }) => projectFolder === folder),
    ...listProjectSessions(claudeDir, folder),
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
  const enclosing = known.find(({ sessionId }) => sessionId === process.env.CLAUDE_CODE_SESSION_ID)
  return enclosing ?? nearest.toSorted((a, b) => changedAtMs(b) - changedAtMs(a))[0] ?? null
}
