/** Where the advisor's files are. */
import { join } from 'node:path'

export function claudeDirOf(env: Record<string, string | undefined>, home: string): string {
  return env.CLAUDE_CONFIG_DIR || join(home, '.claude')
}

export const asFileName = (sessionId: string): string => sessionId.replace(/[^\w-]/g, '_')
export const sessionsFolder = (dataDir: string): string => join(dataDir, 'advisor', 'sessions')
export const statePath = (folderOfSession: string): string => join(folderOfSession, 'state.json')

export function sessionFolder(dataDir: string, sessionId: string): string {
  return join(sessionsFolder(dataDir), asFileName(sessionId))
}

export function notesFolder(dataDir: string): string {
  return join(dataDir, 'advisor', 'notes')
}

/** What the advisor said in a session and was told there, one JSON line each. */
export function notesPath(dataDir: string, sessionId: string): string {
  return join(notesFolder(dataDir), `${encodeURIComponent(sessionId)}.jsonl`)
}

/** The personal figures, written after indexing and whenever a page gives advice. */
export function figuresPath(dataDir: string): string {
  return join(dataDir, 'advisor', 'figures.json')
}

/** The advisor is off for as long as this file exists. */
export function disabledPath(dataDir: string): string {
  return join(dataDir, 'advisor', 'disabled')
}
