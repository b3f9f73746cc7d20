import { hashKey } from '../hash-key.ts'
import { asString, type JsonObject } from '../json.ts'
import type { RecordPlace } from '../jsonl/format.ts'
import { forget, remember } from '../recent.ts'
import { words } from '../text.ts'
import type { State } from './state.ts'

const CONVERSATION = words('assistant user system progress attachment')

const contentKey = (record: JsonObject): string => hashKey(JSON.stringify(record)).toString(36)

/** A record without an id is known by its content. Of equal ones it does not matter which is lost, so they are numbered. */
export function recordIdOf(state: State, sessionId: string, record: JsonObject): string {
  const uuid = asString(record.uuid)
  if (uuid !== null) return uuid
  const file = `${sessionId}/${state.role.stem}`
  // Of the rest only a change to the queue gives an item, which has `queuedKey` too.
  if (!CONVERSATION.has(asString(record.type) ?? '')) return `${file}#${state.metadata.recordCount}`
  const key = contentKey(record)
  state.unnamedCounts ??= []
  return `${file} ${key} ${remember(state.unnamedCounts, key, (forget(state.unnamedCounts, key) ?? 0) + 1)}`
}

/** A queued message is known by the record that put it in the queue. */
export function queuedKey(at: RecordPlace, offset: number | undefined): string | undefined {
  const [queued] = offset === undefined ? [] : at.lookBack(offset)
  return queued && contentKey(queued.record)
}
