/** The only code that opens a connection. */
import { SyncError, type Team } from '../team.ts'

const UNAVAILABLE = 'This build cannot reach PostgreSQL.'

export function connect(_url: string): Promise<Team> {
  return Promise.reject(new SyncError(UNAVAILABLE))
}

/** Sets up or upgrades the schema. Resolves to the lines to show the user. */
export function initSchema(_url: string): Promise<string[]> {
  return Promise.reject(new SyncError(UNAVAILABLE))
}
