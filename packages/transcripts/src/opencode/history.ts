/**
 * A thread's messages, from the tables of both versions. OpenCode 2 copies the old messages with their times, but
 * drops some and leaves out what summaries cost, so the originals are read wherever they remain.
 */
import type { Database } from 'better-sqlite3'
import { asObject, asTimeMs, type JsonObject } from '../json.ts'
import { queryMessages, queryV2Rows, type ThreadRow } from './queries.ts'
import type { Message } from './thread.ts'
import { fromV2Row } from './v2-rows.ts'

const createdAtMsOf = ({ time }: JsonObject): number => asTimeMs(asObject(time).created) ?? Number.NaN

/** The originals of what a fork copied: up to the last that it has, with the summary if that asked for one. */
function copiedPart(originals: Message[], copiedTimesMs: Set<number>): Message[] {
  const copied = originals.filter(({ info }) => copiedTimesMs.has(createdAtMsOf(info)))
  const endMs = copied.reduce((latestMs, { info }) => Math.max(latestMs, createdAtMsOf(info)), 0)
  const copiedIds = new Set<unknown>(copied.map(({ id }) => id))
  return originals.filter(
    ({ info }) => createdAtMsOf(info) <= endMs || (info.summary === true && copiedIds.has(info.parentID)),
  )
}

export function loadMessages(
  database: Database,
  thread: ThreadRow,
  onDamage: (bytes: number) => void,
): Message[] {
  const rows = thread.hasV2Rows ? queryV2Rows(database, thread.id, onDamage) : []
  const [v1ThreadId] = thread.v1ThreadIds
  const stored = v1ThreadId === undefined ? [] : queryMessages(database, v1ThreadId, onDamage)
  const originals =
    v1ThreadId === thread.id
      ? stored
      : copiedPart(stored, new Set(rows.map(({ data }) => createdAtMsOf(data))))
  const ids = new Set(originals.map(({ id }) => id))
  const timesMs = new Set(originals.map(({ info }) => createdAtMsOf(info)).filter(Number.isFinite))
  const later = rows.filter(({ id, data }) => !ids.has(id) && !timesMs.has(createdAtMsOf(data)))
  return [...originals, ...later.flatMap(fromV2Row)]
}
