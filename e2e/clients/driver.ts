import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import type { ClientName } from '../../scripts/find-client.js'
import type { Place } from '../client/client.ts'
import type { Call } from '../client/mock-api.ts'
import type { Asked, Purpose } from './mock/api.ts'

/** What differs between the clients. */
export type Driver = {
  agent: ClientName
  /** Writes the settings of a user who has been through the first start. It runs once, before any hook is installed. */
  setUp(place: Place): void
  /** How to start it against the mock API. */
  launch(place: Place, apiUrl: string): { args: string[]; variables: Record<string, string> }
  /** Added to `args` to go on with the folder's latest session. */
  resumeArgs: string[]
  /** On the screen while its input box is empty, and while it works. */
  screens: { ready: RegExp; busy: RegExp }
  /** The question that it asks at the start about a new hook, and the keys that answer it. */
  hookReview?: { screen: RegExp; trust: string; decline: string }
  commands: { compact: string; newSession: string; quit: string }
  /** A reply with this context makes it compact before its next request. */
  fullContextTokens: number
  purposeOf(asked: Asked): Purpose
  /** The requests whose usage it writes nowhere. */
  unrecorded: Purpose[]
  /** The summary as the client asks the model to write it. */
  wrapSummary?(summary: string): string
  shell(command: string): Call
  write(path: string, content: string): Call
}

export function writeSettings(path: string, content: string | object) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, typeof content === 'string' ? content : `${JSON.stringify(content, null, 2)}\n`)
}
