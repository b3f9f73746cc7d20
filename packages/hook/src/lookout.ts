/**
 * Inside a turn the advisor says only one thing, that a forced round is close. So it leaves word of the context at which
 * to wake it, and until then a tool call costs one glance. No count is lost, since it reads those lines when it wakes.
 */
import { statSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { readJsonFile } from '@tidemark/config/advisor/files'
import { claudeDirOf, disabledPath, notesPath } from '@tidemark/config/advisor/paths'
import { configPath } from '@tidemark/config/paths'
import { glanceAtContext } from '@tidemark/transcripts/claude-code/glance'
import type { LiveSession } from '@tidemark/transcripts/claude-code/hook-call'
import { ANNOUNCEMENT_FILE, sessionFolder, writeAtomically } from './files.ts'

/** `offset` is how far the advisor has read the transcript. */
type Lookout = { stamp: string; offset: number; wakeAtTokens: number }

/** Keeps the glance short, and the catching up at the turn's end too. */
const MAX_UNREAD_BYTES = 1_000_000
const SETTINGS_FILES = ['settings.json', 'settings.local.json', 'hooks.json']

const lookoutPath = (dataDir: string, { sessionId }: LiveSession): string =>
  join(sessionFolder(dataDir, sessionId), 'lookout.json')

/** Changes with whatever else could change the advisor's mind: the settings, an order, a round or the window. */
export function stampOf(dataDir: string, session: LiveSession): string {
  const { sessionId, projectFolder, transcriptPath, windowTokens } = session
  const claudeDirs = [claudeDirOf(process.env, homedir()), join(projectFolder, '.claude')]
  const paths = [
    ...claudeDirs.flatMap((folder) => SETTINGS_FILES.map((name) => join(folder, name))),
    join(sessionFolder(dataDir, sessionId), ANNOUNCEMENT_FILE),
    configPath(dataDir),
    disabledPath(dataDir),
    notesPath(dataDir, sessionId),
  ]
  return [transcriptPath, windowTokens, ...paths.map(versionOf)].join()
}

function versionOf(path: string): string {
  try {
    const stats = statSync(path, { throwIfNoEntry: false })
    return stats ? `${stats.size}@${stats.ctimeMs}` : ''
  } catch {
    return 'unreadable'
  }
}

export function postLookout(dataDir: string, session: LiveSession, lookout: Lookout): void {
  writeAtomically(lookoutPath(dataDir, session), JSON.stringify(lookout))
}

export function isAllQuiet(dataDir: string, session: LiveSession): boolean {
  const lookout = readJsonFile(lookoutPath(dataDir, session)) as Lookout | null
  if (lookout?.stamp !== stampOf(dataDir, session)) return false
  const tokens = glanceAtContext(session.transcriptPath, lookout.offset, MAX_UNREAD_BYTES)
  return tokens !== null && tokens < lookout.wakeAtTokens
}
