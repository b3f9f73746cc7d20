/** Every query of OpenCode's database. Other tables, and `session.share_url`, hold secrets: name each column. */
import type { Database } from 'better-sqlite3'
import { asString, asTimeMs, isObject, parseJson } from '../json.ts'
import { deniesQuestions, findRootId, type Message, type Thread } from './thread.ts'

/** `updates` changes with any row of the thread. */
export type ThreadRow = Thread & { updates: unknown[]; hasMessages: boolean }

type SessionRow = { id: string } & Record<
  | 'parent_id'
  | 'directory'
  | 'title'
  | 'version'
  | 'permission'
  | 'time_created'
  | 'time_updated'
  | 'message_times',
  unknown
>
type DataRow = { id: string; data: string }

export function hasOwnTables(database: Database): boolean {
  const named =
    "select count(*) from sqlite_master where type = 'table' and name in ('session', 'message', 'part')"
  return database.prepare(named).pluck().get() === 3
}

/** Parts are many and have no index by time. One can change without its message only in a thread that is in use. */
const THREADS_IN_USE = 10

/** The most recently updated first. */
export function queryThreads(database: Database): ThreadRow[] {
  // Early databases lack the column.
  const permission = database
    .prepare("select name from pragma_table_info('session') where name = 'permission'")
    .pluck()
    .get()
    ? 'permission'
    : 'null'
  const rows = database
    .prepare<[], SessionRow>(
      `select id, parent_id, directory, title, version, time_created, time_updated, ${permission} as permission,
         (select count(*) || ' ' || sum(time_updated) from message where session_id = session.id) as message_times
       from session order by time_updated desc, id`,
    )
    .all()
  const partTimes = database
    .prepare('select count(*), max(time_updated) from part where session_id = ?')
    .raw()
  const parentIds = new Map(rows.map(({ id, parent_id }) => [id, asString(parent_id)]))
  return rows.map((row, rank) => ({
    id: row.id,
    rootId: findRootId(row.id, (id) => parentIds.get(id) ?? null),
    directory: asString(row.directory),
    isAutomated: deniesQuestions(parseJson(asString(row.permission) ?? '')),
    title: asString(row.title),
    version: asString(row.version),
    createdAtMs: asTimeMs(row.time_created),
    hasMessages: row.message_times !== null,
    updates: [row.time_updated, row.message_times, rank < THREADS_IN_USE ? partTimes.get(row.id) : null],
  }))
}

export function countMessages(database: Database): number {
  return Number(database.prepare('select count(*) from message').pluck().get())
}

export function queryThreadIdOf(database: Database, messageId: string): unknown {
  return database.prepare('select session_id from message where id = ?').pluck().get(messageId)
}

export function queryMessages(
  database: Database,
  threadId: string,
  onDamage: (bytes: number) => void,
): Message[] {
  const partsOf = database.prepare<[string], DataRow>(
    'select id, data from part where message_id = ? order by id',
  )
  const rows = database
    .prepare<[string], DataRow>('select id, data from message where session_id = ?')
    .all(threadId)
  return rows.flatMap((row) => {
    let bytes = 0
    const [info, ...parts] = [row, ...partsOf.all(row.id)].map(({ id, data }) => {
      const value = parseJson(data)
      bytes += Buffer.byteLength(data)
      if (!isObject(value)) onDamage(Buffer.byteLength(data))
      return isObject(value) ? { ...value, id } : null
    })
    return info ? { id: row.id, info, parts: parts.filter((part) => part !== null), bytes } : []
  })
}
