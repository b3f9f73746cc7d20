/** Where the advisor is installed, and what those places were like before. */
import { join } from 'node:path'
import { readJsonFile } from '@tidemark/config/advisor/files'
import { advisorFolder } from '@tidemark/config/advisor/paths'
import { writePrivateFile } from '@tidemark/config/write-file'
import type { Original } from './changes.ts'

/** What `uninstall` needs in order to give back every byte. `hasMcp` says that Tidemark added the MCP server. */
export type Originals = { settings?: Original; mcp?: Original; hasMcp?: boolean }

/** By settings file. Release 0.1.0 recorded no agent. */
export type Installs = Partial<Record<string, Originals & { agent?: string; madeFolders: string[] }>>

export const installsPath = (dataDir: string): string => join(advisorFolder(dataDir), 'installs.json')

export function readInstalls(dataDir: string): Installs {
  return (readJsonFile(installsPath(dataDir)) ?? {}) as Installs
}

export function saveInstalls(dataDir: string, installs: Installs): void {
  writePrivateFile(installsPath(dataDir), JSON.stringify(installs))
}
