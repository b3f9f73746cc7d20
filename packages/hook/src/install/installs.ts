/** Where the advisor is installed, and what those places were like before. */
import { homedir } from 'node:os'
import { join } from 'node:path'
import { readJsonFile } from '@tidemark/config/advisor/files'
import { claudeDirOf } from '@tidemark/config/advisor/paths'
import { advisorFolder, skillPath, writeAtomically } from '../files.ts'
import type { Original } from './changes.ts'

export type Target = { settings: string; skill: string; mcp: string }

export type Install = { settings?: Original; mcp?: Original; hasMcp: boolean; madeFolders: string[] }

const PLUGIN_ID = 'tidemark@tidemark'

const installsPath = (dataDir: string): string => join(advisorFolder(dataDir), 'installs.json')

/** A project's hooks go in its local settings, since they name folders of this machine. */
export function targetOf(projectFolder: string | null): Target {
  if (projectFolder !== null) {
    const folder = join(projectFolder, '.claude')
    return {
      settings: join(folder, 'settings.local.json'),
      skill: skillPath(folder),
      mcp: join(projectFolder, '.mcp.json'),
    }
  }
  const folder = claudeDirOf(process.env, homedir())
  const mcp = join(process.env.CLAUDE_CONFIG_DIR || homedir(), '.claude.json')
  return { settings: join(folder, 'settings.json'), skill: skillPath(folder), mcp }
}

/** By settings file. */
export function readInstalls(dataDir: string): Partial<Record<string, Install>> {
  return (readJsonFile(installsPath(dataDir)) ?? {}) as Record<string, Install>
}

export function saveInstalls(dataDir: string, installs: Partial<Record<string, Install>>): void {
  writeAtomically(installsPath(dataDir), JSON.stringify(installs))
}

/** The client's copy of the plugin, if the user has it switched on. */
export function findPluginFolder(): string | null {
  const folder = claudeDirOf(process.env, homedir())
  const settings = readJsonFile(join(folder, 'settings.json')) as {
    enabledPlugins?: Record<string, unknown>
  } | null
  const installed = readJsonFile(join(folder, 'plugins', 'installed_plugins.json')) as {
    plugins?: Record<string, { installPath?: string }[]>
  } | null
  return (
    (settings?.enabledPlugins?.[PLUGIN_ID] === true && installed?.plugins?.[PLUGIN_ID]?.[0]?.installPath) ||
    null
  )
}
