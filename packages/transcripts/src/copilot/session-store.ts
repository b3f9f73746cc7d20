/** `session-store.db`, which has a row for each request of every session. Rows are only ever added. */
import type { Database } from 'better-sqlite3'
import type { RequestPurpose } from '../events.ts'
import { digest } from '../hash-key.ts'
import { MAIN_LANE } from '../item.ts'
import { asObject, asString, asTimeMs, type JsonObject } from '../json.ts'
import type { Output } from '../jsonl/format.ts'
import type { Reading } from '../reader.ts'
import { type Conversation, finishConversation, Recorder, startConversation } from '../recorder.ts'
import { listTables, withDatabase } from '../sqlite.ts'
import { emptyTally } from '../tally.ts'
import { usageWithCache } from '../usage.ts'

/** If the last row that was read is no longer the same, the database was made anew. */
type Cursor = { lastId: number; lastKey: string | null; rowCount: number }

const START: Cursor = { lastId: -1, lastKey: null, rowCount: 0 }
const ROWS_PER_READING = 20_000
/** SQLite's own form of a time, which is in UTC. */
const ZONELESS_TIME = /^(\d{4}-\d\d-\d\d)[ T]([\d:.]+)$/

const keyOf = (row: JsonObject): string => digest(row.session_id, row.id, row.created_at, row.input_tokens)

function purposeOf({ initiator }: JsonObject, lane: string): RequestPurpose {
  if (initiator === 'compaction') return 'summarising'
  return initiator === 'sub-agent' && lane === MAIN_LANE ? 'side' : 'ordinary'
}

function readRow(conversation: Conversation, row: JsonObject, output: Output): void {
  const lane = asString(row.agent_id) ?? asString(row.parent_tool_call_id) ?? MAIN_LANE
  const atMs = asTimeMs(asString(row.created_at)?.replace(ZONELESS_TIME, '$1T$2Z') ?? row.created_at)
  new Recorder(conversation, output, { atMs, lane, locator: String(row.id), bytes: 0 }).request({
    requestKey: keyOf(row),
    model: asString(row.model),
    purpose: purposeOf(row, lane),
    metering: 'logged',
    usage: usageWithCache({
      input: row.input_tokens,
      output: row.output_tokens,
      cacheRead: row.cache_read_tokens,
      cacheWrite: row.cache_write_tokens,
    }),
  })
}

function readRows(database: Database, saved: Cursor | null): Reading {
  const tables = listTables(database)
  // The columns differ from one client to the next, and hold only figures. The oldest clients have no such table.
  const query = tables.has('assistant_usage_events')
    ? database.prepare<[number, number], JsonObject>(
        'select * from assistant_usage_events where id >= ? order by id limit ?',
      )
    : null
  const lastRow = saved && query?.get(saved.lastId, 1)
  const from = saved && lastRow && keyOf(lastRow) === saved.lastKey ? saved : START
  const rows = query?.all(from.lastId + 1, ROWS_PER_READING) ?? []
  const output: Output = { events: [], countUnknown: () => {} }
  const conversations = new Map<string, Conversation>()
  for (const row of rows) {
    const sessionId = asString(row.session_id)
    if (sessionId === null) continue
    const conversation = conversations.get(sessionId) ?? startConversation(sessionId)
    conversations.set(sessionId, conversation)
    readRow(conversation, row, output)
  }
  const sessionRow = tables.has('sessions') ? database.prepare('select * from sessions where id = ?') : null
  for (const [sessionId, conversation] of conversations) {
    const cwd = asString(asObject(sessionRow?.get(sessionId)).cwd)
    Object.assign(conversation.metadata, { cwd, hasMainLane: false, recordCount: 0 })
    finishConversation(conversation, 0, output)
  }
  const last = rows.at(-1)
  const cursor = last
    ? { lastId: Number(last.id), lastKey: keyOf(last), rowCount: from.rowCount + rows.length }
    : from
  return {
    events: output.events,
    cursor: JSON.stringify(cursor),
    isRestarted: from !== saved,
    hasMore: rows.length === ROWS_PER_READING,
    tally: { ...emptyTally(), recordCount: cursor.rowCount },
  }
}

export function readSessionStore(path: string, savedCursor: string | null): Reading {
  const saved = savedCursor === null ? null : (JSON.parse(savedCursor) as Cursor)
  return withDatabase(path, (database) => readRows(database, saved))
}
