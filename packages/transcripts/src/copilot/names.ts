/** A session's name is in `workspace.yaml`, beside its events. Older clients call it `summary`. */
import { basename, dirname, join } from 'node:path'
import { parse } from 'yaml'
import { asObject, asString } from '../json.ts'
import { namesFile } from '../names-file.ts'
import type { OutsideNames } from '../reader.ts'

// This schema leaves every value a string, so that a session can be called 2024.
const readWorkspace = namesFile((text) => asObject(parse(text, { schema: 'failsafe', logLevel: 'error' })))

export function outsideNamesOf(path: string): OutsideNames | null {
  if (basename(path).toLowerCase() !== 'events.jsonl') return null
  const { name, summary, user_named } = asObject(readWorkspace(join(dirname(path), 'workspace.yaml')))
  const title = [name, summary].map(asString).find((value) => value !== null && value !== 'null')
  if (!title) return null
  return user_named === 'true' ? { customTitle: title } : { generatedTitle: title }
}
