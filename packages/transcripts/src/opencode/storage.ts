/** The older store: a file for each session, message and part. A session's file stands for all of them. */
import { existsSync, readdirSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { TranscriptEvent } from '../events.ts'
import { asString, isObject, type JsonObject } from '../json.ts'
import { readJsonFile } from '../json-file.ts'
import type { Output } from '../jsonl/format.ts'
import { keepBriefly } from '../keep-briefly.ts'
import { stemOf } from '../paths.ts'
import { type FileTally, NO_CURSOR, type Reading } from '../reader.ts'
import { finishConversation, startConversation } from '../recorder.ts'
import { countSkip, countUnknown, emptyTally } from '../tally.ts'
import { readThread } from './messages.ts'
import { findRootId, type Message, type Thread, threadOf } from './thread.ts'

/** Ids become file names, so one from inside a file is checked first. */
const SESSION_ID = /^ses_\w+$/

function folderOf(sessionPath: string, kind: 'message' | 'part', ownerPath: string): string {
  return join(sessionPath, '..', '..', '..', kind, stemOf(ownerPath))
}

/** By id, which rises with time but wraps round every 795 days. `readThread` orders messages by their times. */
function listJson(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : []
  return names
    .filter((name) => name.endsWith('.json'))
    .sort()
    .map((name) => join(folder, name))
}

export function isSessionFile(path: string): boolean {
  if (!/\.json$/i.test(path)) return false
  const { id, projectID } = readJsonFile(path) ?? {}
  return SESSION_ID.test(asString(id) ?? '') && typeof projectID === 'string'
}

/** New messages change their folder. Only the latest one is still being written to. */
export function companionsOfSession(path: string): string[] {
  const folder = folderOf(path, 'message', path)
  const latest = listJson(folder).at(-1)
  return latest === undefined ? [folder] : [folder, latest, folderOf(path, 'part', latest)]
}

function toThread(path: string, session: JsonObject): Thread {
  const id = stemOf(path)
  const parentOf = (childId: string): string | null => {
    const childPath = join(dirname(path), `${childId}.json`)
    const parentId = asString(existsSync(childPath) ? readJsonFile(childPath)?.parentID : null)
    return parentId !== null && SESSION_ID.test(parentId) ? parentId : null
  }
  return threadOf(id, findRootId(id, parentOf), session)
}

function readCounted(path: string, tally: FileTally): JsonObject | null {
  const value = readJsonFile(path)
  if (value === null) countSkip(tally, 'unfinished', statSync(path).size, 1)
  return value
}

function readMessages(sessionPath: string, tally: FileTally): Message[] {
  return listJson(folderOf(sessionPath, 'message', sessionPath)).flatMap((path) => {
    const info = readCounted(path, tally)
    const parts = listJson(folderOf(sessionPath, 'part', path))
      .map((partPath) => readCounted(partPath, tally))
      .filter(isObject)
    return info
      ? { id: stemOf(path), info, parts, bytes: Buffer.byteLength(JSON.stringify([info, parts])) }
      : []
  })
}

export function readStorage(path: string): Reading {
  const tally = emptyTally()
  const output: Output = { events: [], countUnknown: (type) => countUnknown(tally, type) }
  const session = readCounted(path, tally)
  if (session !== null) {
    const thread = toThread(path, session)
    const conversation = startConversation(thread.rootId)
    const messages = readMessages(path, tally)
    readThread(conversation, thread, messages, output)
    finishConversation(
      conversation,
      messages.reduce((sum, { bytes }) => sum + bytes, 0),
      output,
    )
    tally.recordCount = messages.length
  }
  return { events: output.events, cursor: NO_CURSOR, isRestarted: session !== null, hasMore: false, tally }
}

const recallEvents = keepBriefly<TranscriptEvent[]>()

export function readStorageAt(path: string, messageId: string): TranscriptEvent[] {
  const isAsked = (event: TranscriptEvent): boolean => 'locator' in event && event.locator === messageId
  const latest = companionsOfSession(path).findLast(existsSync) ?? path
  return recallEvents(path, statSync(latest), () => readStorage(path).events).filter(isAsked)
}
