/** Tidemark's status line and MCP server in the client's JSON files. A null value takes the entry out. */
import { isDeepStrictEqual } from 'node:util'
import { isOwnCommand } from '../../install/hook-copy.ts'
import type { JsonFile } from '../../install/json-edit.ts'

type McpServer = { command: string; args: string[] }

const MCP_PATH = ['mcpServers', 'tidemark']

/** Without it the client does not run the status line of an idle session, so the cache would never count down. */
const STATUS_REFRESH_SECONDS = 30

export function ownerOfStatusLine(file: JsonFile): 'nobody' | 'tidemark' | 'user' {
  if (file.get(['statusLine']) === undefined) return 'nobody'
  return isOwnCommand(file.get(['statusLine', 'command'])) ? 'tidemark' : 'user'
}

export function setStatusLine(file: JsonFile, command: string | null): void {
  if (ownerOfStatusLine(file) === 'user') return
  const interval = file.get(['statusLine', 'refreshInterval'])
  if (file.get(['statusLine', 'command']) === command) {
    if (interval === undefined) file.add(['statusLine'], 'refreshInterval', STATUS_REFRESH_SECONDS)
    return
  }
  file.remove(['statusLine'])
  if (command !== null)
    file.add([], 'statusLine', {
      type: 'command',
      command,
      refreshInterval: interval ?? STATUS_REFRESH_SECONDS,
    })
}

export function hasMcpServer(file: JsonFile): boolean {
  return file.get(MCP_PATH) !== undefined
}

export function setMcpServer(file: JsonFile, server: McpServer | null): void {
  if (isDeepStrictEqual(file.get(MCP_PATH), server)) return
  file.remove(MCP_PATH)
  if (server) file.add(MCP_PATH.slice(0, 1), 'tidemark', server)
}
