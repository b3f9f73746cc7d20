/**
 * Inside a turn the advisor says only one thing, that a forced round is close. So it saves the context size at which to
 * wake it, and until then a tool call only peeks at the new lines. No count is lost: it reads those lines when it wakes.
 */
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { readJsonFile } from '@tidemark/config/advisor/files'
import { listSettingsPaths, notesPath, sessionFolder } from '@tidemark/config/advisor/paths'
import type { LiveSession } from '@tidemark/transcripts'
import type { Protocol } from '../agent.ts'
import { ANNOUNCEMENT_FILE } from '../state/files.ts'

/** `offset` is how far the advisor has read the transcript. */
export type WakePoint = { inputsStamp: string; offset: number; wakeAtTokens: number }

/** Keeps the peek short, and the catching up at the turn's end too. */
const MAX_UNREAD_BYTES = 1_000_000

export const wakePointPath = (dataDir: string, { sessionId }: LiveSession): string =>
  join(sessionFolder(dataDir, sessionId), 'wake-point.json')

/** Changes with whatever else could change the advisor's mind: the settings, a command, a round or the window. */
export function stampInputs(dataDir: string, session: LiveSession): string {
  const { sessionId, projectFolder, transcriptPath, windowTokens } = session
  const paths = [
    ...listSettingsPaths(dataDir, projectFolder),
    join(sessionFolder(dataDir, sessionId), ANNOUNCEMENT_FILE),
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

export function isBelowWakePoint(dataDir: string, session: LiveSession, protocol: Protocol): boolean {
  const point = readJsonFile(wakePointPath(dataDir, session)) as WakePoint | null
  if (point?.inputsStamp !== stampInputs(dataDir, session)) return false
  const tokens = protocol.peekAtContextTokens?.(session.transcriptPath, point.offset, MAX_UNREAD_BYTES)
  return (tokens ?? Infinity) < point.wakeAtTokens
}
