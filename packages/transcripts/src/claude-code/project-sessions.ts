import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { asString } from '../json.ts'
import type { LiveSession } from '../reader.ts'
import { holdsId } from './conversation.ts'
import { matchesName, roleOf } from './files.ts'

/** The client names a project's folder of transcripts after its path. */
export function listProjectSessions(claudeDir: string, projectFolder: string): LiveSession[] {
  const folder = join(claudeDir, 'projects', projectFolder.replace(/[^a-zA-Z0-9]/g, '-'))
  return (existsSync(folder) ? readdirSync(folder) : []).filter(matchesName).flatMap((name) => {
    const transcriptPath = join(folder, name)
    const { kind, sessionId, stem } = roleOf(transcriptPath)
    return kind === 'session'
      ? {
          agent: 'claude-code',
          sessionId: sessionId ?? stem,
          transcriptPath,
          projectFolder,
          windowTokens: null,
        }
      : []
  })
}

/** From the `_meta` of an MCP request. */
export const callIdOf = (meta: Record<string, unknown> | undefined): string | null =>
  asString(meta?.['claudecode/toolUseId'])

export function findSessionWithCall(
  claudeDir: string,
  projectFolder: string,
  callId: string,
  sinceMs: number,
): string | undefined {
  return listProjectSessions(claudeDir, projectFolder).find(({ transcriptPath }) =>
    holdsId(transcriptPath, callId, sinceMs),
  )?.sessionId
}
