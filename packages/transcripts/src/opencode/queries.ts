/**
 * Every query of OpenCode's database. Other tables, and `share_url`, hold secrets: name each column. OpenCode 1 writes
 * `session`, `message` and `part`, and OpenCode 2 `session_v2` and `session_message`. An upgraded database has both.
 */
import type { Database } from 'better-sqlite3'
import { asString, asTimeMs, isObject, type JsonObject, parseJson } from '../json.ts'
import { listTables } from '../sqlite.ts'
import { deniesQuestions, findRootId, type Message, type Thread } from './thread.ts'

export type ThreadRow = Thread & {
  /** Changes with any row of the thread. */
  updates: unknown[]
  hasMessages: boolean
  /** The threads whose rows in `message` are its history: itself, and those that OpenCode 2 forked it from. */
  v1ThreadIds: string[]
  hasV2Rows: boolean
}

export type V2Row = { id: string; type: string; seq: number; data: JsonObject; bytes: number }

type SessionRow = { id: string } & Record<
  | 'parent_id'
  | 'fork_session_id'
  | 'directory'
  | 'title'
  | 'version'
  | 'permission'
  | 'time_created'
  | 'time_updated',
  unknown
>
type DataRow = { id: string; data: string }
type OnDamage = (bytes: number) => void

function findTables(database: Database): { sessions: string[]; messages: string[] } {
  const tables = listTables(database)
  const hasAll = (...names: string[]): boolean => names.every((name) => tables.has(name))
  return {
    sessions: ['session', 'session_v2'].filter((name) => hasAll(name)),
    messages: [
      ...(hasAll('message', 'part') ? ['message'] : []),
      ...(hasAll('session_message') ? ['session_message'] : []),
    ],
  }
}

export function hasOwnTables(database: Database): boolean {
  const { sessions, messages } = findTables(database)
  return sessions.length > 0 && messages.length > 0
}

function querySessions(database: Database, table: string): SessionRow[] {
  const columns = database.prepare('select name from pragma_table_info(?)').pluck().all(table)
  const newer = ['fork_session_id', 'permission'].map((name) =>
    columns.includes(name) ? name : `null as ${name}`,
  )
  return database
    .prepare<[], SessionRow>(
      `select id, parent_id, ${newer.join()}, directory, title, version, time_created, time_updated from ${table}`,
    )
    .all()
}

/** By thread, a text that changes with any of its messages. */
function queryMessageTimes(database: Database, table: string): Map<string, string> {
  const query = `select session_id, count(*) || ' ' || total(time_updated) from ${table} group by session_id`
  return new Map(database.prepare<[], [string, string]>(query).raw().all())
}

/** Parts are many and have no index by time. One can change without its message only in a thread that is in use. */
const THREADS_IN_USE = 10

/** The most recently updated first. */
export function queryThreads(database: Database): ThreadRow[] {
  const { sessions, messages } = findTables(database)
  const rows = sessions.flatMap((table) => querySessions(database, table))
  const byId = new Map(rows.map((row) => [row.id, row]))
  const automatedIds = new Set(
    rows.filter((row) => deniesQuestions(parseJson(asString(row.permission) ?? ''))).map(({ id }) => id),
  )
  const [v1Times, v2Times] = ['message', 'session_message'].map((table) =>
    messages.includes(table) ? queryMessageTimes(database, table) : null,
  )
  const partTimes =
    v1Times && database.prepare('select count(*), max(time_updated) from part where session_id = ?').raw()
  const forkChainOf = (id: string): string[] => {
    const chain = new Set([id])
    for (const link of chain) chain.add(asString(byId.get(link)?.fork_session_id) ?? id)
    return [...chain]
  }
  return [...byId.values()]
    .sort((a, b) => Number(b.time_updated) - Number(a.time_updated) || (a.id < b.id ? -1 : 1))
    .map(({ id, ...row }, rank) => {
      const [v1Time, v2Time] = [v1Times?.get(id), v2Times?.get(id)]
      return {
        id,
        rootId: findRootId(id, (childId) => asString(byId.get(childId)?.parent_id)),
        directory: asString(row.directory),
        isAutomated: automatedIds.has(id),
        title: asString(row.title),
        version: asString(row.version),
        createdAtMs: asTimeMs(row.time_created),
        hasMessages: (v1Time ?? v2Time) !== undefined,
        v1ThreadIds: forkChainOf(id).filter((link) => v1Times?.has(link)),
        // OpenCode 1 has the newer table too, where it may repeat a thread under other ids.
        hasV2Rows: v2Time !== undefined && (v1Time === undefined || sessions.includes('session_v2')),
        updates: [row.time_updated, v1Time, v2Time, rank < THREADS_IN_USE ? partTimes?.get(id) : null],
      }
    })
}

export function countMessages(database: Database): number {
  const ids = findTables(database).messages.map((table) => `select id from ${table}`)
  return Number(
    database
      .prepare(`select count(*) from (${ids.join(' union ')})`)
      .pluck()
      .get(),
  )
}

export function queryThreadIdOf(database: Database, messageId: string): unknown {
  return findTables(database)
    .messages.map((table) =>
      database.prepare(`select session_id from ${table} where id = ?`).pluck().get(messageId),
    )
    .find((threadId) => threadId !== undefined)
}

function parseRow({ id, data }: DataRow, onDamage: OnDamage): JsonObject | null {
  const value = parseJson(data)
  if (!isObject(value)) onDamage(Buffer.byteLength(data))
  return isObject(value) ? { ...value, id } : null
}

export function queryMessages(database: Database, threadId: string, onDamage: OnDamage): Message[] {
  const partsOf = database.prepare<[string], DataRow>(
    'select id, data from part where message_id = ? order by id',
  )
  const rows = database
    .prepare<[string], DataRow>('select id, data from message where session_id = ?')
    .all(threadId)
  return rows.flatMap((row) => {
    const held = [row, ...partsOf.all(row.id)]
    const bytes = held.reduce((sum, { data }) => sum + Buffer.byteLength(data), 0)
    const [info, ...parts] = held.map((each) => parseRow(each, onDamage))
    return info ? { id: row.id, info, parts: parts.filter((part) => part !== null), bytes } : []
  })
}

export function queryV2Rows(database: Database, threadId: string, onDamage: OnDamage): V2Row[] {
  return database
    .prepare<[string], DataRow & Pick<V2Row, 'type' | 'seq'>>(
      'select id, type, seq, data from session_message where session_id = ? order by seq',
    )
    .all(threadId)
    .flatMap((row) => {
      const data = parseRow(row, onDamage)
      return data ? { ...row, data, bytes: Buffer.byteLength(row.data) } : []
    })
}
