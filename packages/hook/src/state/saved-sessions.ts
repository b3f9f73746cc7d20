/** The state that the hook keeps for each session that it has seen. */
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Work } from '@tidemark/advisor/work'
import { readJsonFile } from '@tidemark/config/advisor/files'
import { sessionsFolder, statePath } from '@tidemark/config/advisor/paths'
import type { LiveSession } from '@tidemark/transcripts'
import { DEFAULT_AGENT } from '../agent.ts'

export type SavedState = {
  version: string
  session: LiveSession
  /** The agent's own. */
  cursor: unknown
  offset: number
  /** What the transcript itself records. */
  recorded: { clientVersion: string | null; windowTokens: number | null }
  /** Of the transcript alone, so that whichever of two parallel calls saves last, no count is lost. */
  work: Work
}

export function listSessionFolders(dataDir: string): string[] {
  const folder = sessionsFolder(dataDir)
  return (existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [])
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => join(folder, name))
}

/** It may be of any version. */
export function readState(sessionFolder: string): Partial<SavedState> | null {
  return readJsonFile(statePath(sessionFolder)) as Partial<SavedState> | null
}

export function listSeenSessions(dataDir: string): LiveSession[] {
  return (
    listSessionFolders(dataDir)
      .flatMap((folder) => readState(folder)?.session ?? [])
      // The hook of release 0.1.0, which may still be installed, saves no agent.
      .map((session) => ({ ...session, agent: session.agent ?? DEFAULT_AGENT }))
  )
}
