/** Codex appends a line to `session_index.jsonl` each time that a thread is named. */
import { join } from 'node:path'
import { asObject, asString, parseJson } from '../json.ts'
import { namesFile } from '../names-file.ts'
import { findUuid, stemOf } from '../paths.ts'
import type { OutsideNames } from '../reader.ts'
import { codexHomeOf } from './root-thread.ts'

const readIndex = namesFile((text) => {
  const names = new Map<unknown, string | null>()
  for (const line of text.split('\n')) {
    const { id, thread_name } = asObject(parseJson(line))
    if (typeof thread_name === 'string') names.set(id, asString(thread_name.trim()))
  }
  return names
})

export function outsideNamesOf(path: string): OutsideNames | null {
  const [home, threadId] = [codexHomeOf(path), findUuid(stemOf(path))]
  const name = home && threadId && readIndex(join(home, 'session_index.jsonl'))?.get(threadId)
  return name ? { customTitle: name } : null
}
