import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { matchesName, roleOf } from './files.ts'
import type { LiveSession } from './hook-call.ts'

/** The client names a project's folder of transcripts after its path. */
export function listProjectSessions(claudeDir: string, projectFolder: string): LiveSession[] {
  const folder = join(claudeDir, 'projects', projectFolder.replace(/[^a-zA-Z0-9]/g, '-'))
  return (existsSync(folder) ? readdirSync(folder) : []).filter(matchesName).flatMap((name) => {
    const transcriptPath = join(folder, name)
    const { kind, sessionId, stem } = roleOf(transcriptPath)
    return kind === 'session'
      ? { sessionId: sessionId ?? stem, transcriptPath, projectFolder, windowTokens: null }
      : []
  })
}
