/** Messages typed while the agent works. Older clients hand them to the model and record only the queue's changes. */
import type { ItemDraft } from '../item.ts'
import type { JsonObject } from '../json.ts'
import type { RecordPlace } from '../jsonl/format.ts'
import { isAtLeast } from '../versions.ts'
import { textOf } from './content.ts'
import { isClientText } from './messages.ts'
import type { State } from './state.ts'

/** From here on, a delivered message is an attachment. */
const FIRST_VERSION_WITH_ATTACHMENT = '2.1.101'
const QUEUE_LIMIT = 50
/** Notifications and slash commands wait in the same queue. */
const NOT_PROSE = /^(?:<[a-z]+-[a-z-]+>|\/[\w:-]+(?:\s|$)|$)/

/** `dequeue` starts a turn, whose prompt has a record of its own; `popAll` takes the messages back for editing. */
export function queueItems(state: State, record: JsonObject, at: RecordPlace): ItemDraft[] {
  const { queuedOffsets } = state
  if (record.operation === 'enqueue' && queuedOffsets.push(at.offset) > QUEUE_LIMIT) queuedOffsets.shift()
  if (record.operation === 'popAll') queuedOffsets.length = 0
  if (record.operation === 'dequeue') queuedOffsets.shift()
  const offset = record.operation === 'remove' ? queuedOffsets.shift() : undefined
  if (offset === undefined || isAtLeast(state.metadata.clientVersion, FIRST_VERSION_WITH_ATTACHMENT))
    return []
  const [queued] = at.lookBack(offset)
  const text = textOf(queued?.record.content).trim()
  return NOT_PROSE.test(text) || isClientText(text) ? [] : [{ kind: 'prompt', name: 'queued message', text }]
}
