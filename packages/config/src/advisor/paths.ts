/** Where the advisor's files are. */
import { homedir } from 'node:os'
import { join } from 'node:path'
import { configPath } from '../paths.ts'

/** Where settings are looked for. `projectDir` is null for the settings that hold everywhere. */
export type Places = { dataDir: string; claudeDir: string; projectDir: string | null }

export const HANDOFF_FILE_PATTERN = 'tidemark-handoff-*.md'
const SETTINGS_FILES = ['settings.json', 'settings.local.json', 'hooks.json']

export function claudeDirOf(env = process.env, home = homedir()): string {
  return env.CLAUDE_CONFIG_DIR || join(home, '.claude')
}

export function placesOf(dataDir: string, projectDir: string | null): Places {
  return { dataDir, claudeDir: claudeDirOf(), projectDir }
}

/** Every file whose change could change the advisor's settings in a project. */
export function listSettingsPaths(dataDir: string, projectDir: string): string[] {
  const folders = [claudeDirOf(), join(projectDir, '.claude')]
  return [
    ...folders.flatMap((folder) => SETTINGS_FILES.map((name) => join(folder, name))),
    configPath(dataDir),
    disabledPath(dataDir),
  ]
}

export const advisorFolder = (dataDir: string): string => join(dataDir, 'advisor')
const asFileName = (sessionId: string): string => sessionId.replace(/[^\w-]/g, '_')
export const sessionsFolder = (dataDir: string): string => join(advisorFolder(dataDir), 'sessions')
export const statePath = (folderOfSession: string): string => join(folderOfSession, 'state.json')

export function sessionFolder(dataDir: string, sessionId: string): string {
  return join(sessionsFolder(dataDir), asFileName(sessionId))
}

/** The whole id is in the name, so that a session that starts from the file is linked to the one that wrote it. */
export function handoffPath(agent: string, projectFolder: string, sessionId: string): string {
  // A user of another agent may not have Claude Code, and should not find its folder in their project.
  const folder = agent === 'claude-code' ? join('.claude', 'contexts') : '.tidemark'
  return join(projectFolder, folder, HANDOFF_FILE_PATTERN.replace('*', asFileName(sessionId)))
}

/** When the hook was installed and settings were applied, one JSON line each. */
export const appliedPath = (dataDir: string): string => join(advisorFolder(dataDir), 'applied.jsonl')

export const NOTES_DAYS = 180

export function notesFolder(dataDir: string): string {
  return join(advisorFolder(dataDir), 'notes')
}

/** What the advisor said in a session and was told there, one JSON line each. */
export function notesPath(dataDir: string, sessionId: string): string {
  return join(notesFolder(dataDir), `${encodeURIComponent(sessionId)}.jsonl`)
}

export const planFolder = (dataDir: string): string => join(advisorFolder(dataDir), 'plan')

/** What the status line was told of the plan's limits in a session, which the indexer takes from here. */
export function planPath(dataDir: string, sessionId: string): string {
  return join(planFolder(dataDir), `${asFileName(sessionId)}.json`)
}

/** The user's figures with one agent, written after indexing and whenever a page gives advice. */
export function figuresPath(dataDir: string, agent: string): string {
  return join(advisorFolder(dataDir), 'figures', `${agent}.json`)
}

/** The advisor is off for as long as this file exists. */
export function disabledPath(dataDir: string): string {
  return join(advisorFolder(dataDir), 'disabled')
}
