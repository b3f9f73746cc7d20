/** Tidemark's entries in the client's JSON files. A null command takes the entry out. */
import { isDeepStrictEqual } from 'node:util'
import { isObject } from '@tidemark/config/advisor/check'
import type { JSONPath } from 'jsonc-parser'
import plugin from '../../../../plugin/hooks/hooks.json' with { type: 'json' }
import { isOwnCommand } from './hook-copy.ts'
import type { JsonFile } from './json-edit.ts'

export type McpServer = { command: string; args: string[] }

export const HOOK_EVENTS = Object.keys(plugin.hooks)
const MCP_PATH = ['mcpServers', 'tidemark']

/** Without it the client does not run the status line of an idle session, so the cache would never count down. */
const STATUS_REFRESH_SECONDS = 30

const fieldOf = (value: unknown, key: string): unknown => (isObject(value) ? value[key] : undefined)
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])

/** `path` is the handler's, or its group's where that holds nothing else. */
export function findOwnHooks(file: JsonFile, event: string): { path: JSONPath; command: string }[] {
  return listOf(file.get(['hooks', event])).flatMap((group, groupIndex) =>
    listOf(fieldOf(group, 'hooks')).flatMap((handler, index, handlers) => {
      const command = fieldOf(handler, 'command')
      const path = ['hooks', event, groupIndex, ...(handlers.length > 1 ? ['hooks', index] : [])]
      return isOwnCommand(command) ? { path, command } : []
    }),
  )
}

/** The events are the plugin's. An entry that already has the command stays as it is, wherever the user has moved it. */
export function setHooks(file: JsonFile, command: string | null): void {
  const hooks = file.get(['hooks'])
  const wanted = new Map(command === null ? [] : Object.entries(plugin.hooks))
  for (const event of new Set([...wanted.keys(), ...Object.keys(isObject(hooks) ? hooks : {})])) {
    const groups = wanted.get(event) ?? []
    const present = findOwnHooks(file, event)
    if (present.length === groups.length && present.every((hook) => hook.command === command)) continue
    for (const { path } of present.toReversed()) file.remove(path)
    for (const group of groups)
      file.add(['hooks', event], null, { hooks: group.hooks.map((handler) => ({ ...handler, command })) })
  }
}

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
