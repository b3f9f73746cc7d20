/** A stored lane as the events that the hook would have read. */
import type { Lane } from '@tidemark/analysis/sessions'
import type { LaneEvent } from './fold-input.ts'

/** `isInherited` marks what a fork copied from its parent. */
export type StoredEvent = LaneEvent & { isInherited: boolean }

export function toLaneEvents({ requests, entries }: Lane): StoredEvent[] {
  const events: StoredEvent[] = []
  let sentCount = 0
  for (const entry of entries) {
    for (const request of requests.slice(sentCount, entry.requestsBefore)) events.push(request)
    sentCount = Math.max(sentCount, entry.requestsBefore)
    if (entry.type === 'round') events.push(entry)
    else
      events.push({
        ...entry,
        text: entry.text ?? '',
        callId: entry.callKey === null ? null : String(entry.callKey),
      })
  }
  return events.concat(requests.slice(sentCount))
}
