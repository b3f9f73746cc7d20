/** Reading the sessions that have changed in OpenCode's database, each one whole. */
import { existsSync, statSync } from 'node:fs'
import type { Database } from 'better-sqlite3'
import type { TranscriptEvent } from '../events.ts'
import { digest } from '../hash-key.ts'
import type { Output } from '../jsonl/format.ts'
import { keepBriefly } from '../keep-briefly.ts'
import type { FileTally, Reading } from '../reader.ts'
import { startConversation } from '../recorder.ts'
import { takeSessionEvent } from '../session-metadata.ts'
import { withDatabase } from '../sqlite.ts'
import { countSkip, countUnknown, emptyTally, raiseTally } from '../tally.ts'
import { loadMessages } from './history.ts'
import { readThread } from './messages.ts'
import { countMessages, hasOwnTables, queryThreadIdOf, queryThreads, type ThreadRow } from './queries.ts'
import { titleOf } from './thread.ts'

/** A session with its subagents, its own thread first. `stamp` differs whenever any of them has changed. */
type Family = { rootId: string; threads: ThreadRow[]; stamp: string }

/** A few bytes for each session. One latest time would miss what is imported, or written after a clock is set back. */
type Cursor = { readStamps: string[]; tally: FileTally }

const STAMP_CHARS = 8

/** The most recently changed first. */
function toFamilies(threads: ThreadRow[]): Family[] {
  const byRoot = new Map<string, ThreadRow[]>()
  for (const thread of threads)
    if (!byRoot.get(thread.rootId)?.push(thread)) byRoot.set(thread.rootId, [thread])
  return Array.from(byRoot, ([rootId, members]) => {
    members.sort((a, b) => Number(b.id === rootId) - Number(a.id === rootId) || (a.id < b.id ? -1 : 1))
    return { rootId, threads: members, stamp: digest(members).slice(-STAMP_CHARS) }
  })
}

/** Adds the session's events to `events`, and returns its size. */
function readFamily(
  database: Database,
  { rootId, threads }: Omit<Family, 'stamp'>,
  events: TranscriptEvent[],
  tally: FileTally,
): number {
  const conversation = startConversation(rootId)
  const output: Output = { events, countUnknown: (type) => countUnknown(tally, type) }
  let bytes = 0
  for (const thread of threads) {
    const messages = loadMessages(database, thread, (damagedBytes) =>
      countSkip(tally, 'damaged', damagedBytes, 1),
    )
    for (const message of messages) bytes += message.bytes
    readThread(conversation, thread, messages, output)
  }
  if (conversation.hasEvents)
    events.push({ ...takeSessionEvent(conversation, rootId, bytes), isRestated: true })
  return bytes
}

/** A thread gets its title from its first prompt, so one that has a title and no message keeps them somewhere else. */
function flagEmptyThreads(tally: FileTally, threads: ThreadRow[]): FileTally {
  const emptyCount = threads.filter(
    (thread) => !thread.hasMessages && (tally.recordCount === 0 || titleOf(thread) !== null),
  ).length
  if (emptyCount === 0) return tally
  return { ...tally, unknownTypes: [...tally.unknownTypes, ['session without messages', emptyCount]] }
}

function readChanges(database: Database, saved: Cursor | null, budgetBytes: number): Reading {
  if (!hasOwnTables(database)) throw new Error("it is not OpenCode's database")
  const savedStamps = new Set(saved?.readStamps)
  const cursor: Cursor = { readStamps: [], tally: saved?.tally ?? emptyTally() }
  const events: TranscriptEvent[] = []
  const tally = emptyTally()
  const threads = queryThreads(database)
  const families = toFamilies(threads)
  let bytes = 0
  for (const family of families) {
    const isDue = !savedStamps.has(family.stamp)
    if (isDue && bytes >= budgetBytes) continue
    if (isDue) bytes += readFamily(database, family, events, tally)
    cursor.readStamps.push(family.stamp)
  }
  raiseTally(cursor.tally, tally)
  cursor.tally.recordCount = countMessages(database)
  const hasMore = cursor.readStamps.length < families.length
  return {
    events,
    cursor: JSON.stringify(cursor),
    isRestarted: saved === null,
    hasMore,
    tally: flagEmptyThreads(cursor.tally, threads),
  }
}

export function readDatabase(path: string, savedCursor: string | null, budgetBytes: number): Reading {
  const saved = savedCursor === null ? null : (JSON.parse(savedCursor) as Cursor)
  return withDatabase(path, (database) => readChanges(database, saved, budgetBytes))
}

const recallThread = keepBriefly<TranscriptEvent[]>()

function readOneThread(database: Database, threadId: unknown): TranscriptEvent[] {
  const thread = queryThreads(database).find(({ id }) => id === threadId)
  const events: TranscriptEvent[] = []
  if (thread) readFamily(database, { ...thread, threads: [thread] }, events, emptyTally())
  return events
}

export function readDatabaseThread(path: string, threadId: string): TranscriptEvent[] {
  return withDatabase(path, (database) => readOneThread(database, threadId))
}

export function readDatabaseAt(path: string, messageId: string): TranscriptEvent[] {
  const isAsked = (event: TranscriptEvent): boolean => 'locator' in event && event.locator === messageId
  const stats = statSync(existsSync(`${path}-wal`) ? `${path}-wal` : path)
  const read = (): TranscriptEvent[] =>
    withDatabase(path, (database) => readOneThread(database, queryThreadIdOf(database, messageId)))
  return recallThread(path, stats, read, (events) => events.some(isAsked)).filter(isAsked)
}
