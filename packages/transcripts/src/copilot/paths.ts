import { join } from 'node:path'
import { folderFromVariable } from '../paths.ts'
import type { Environment } from '../reader.ts'

export function rootOf(environment: Environment): string {
  return folderFromVariable(environment, 'COPILOT_HOME') ?? join(environment.home, '.copilot')
}

export const sessionsFolderOf = (environment: Environment): string =>
  join(rootOf(environment), 'session-state')

export function eventsPathOf(environment: Environment, sessionId: string): string {
  return join(sessionsFolderOf(environment), sessionId, 'events.jsonl')
}
