import { addToGroup } from '../lists.ts'
import type { Item, Transcript } from './rows.ts'

/**
 * Moves each request whose usage was written after its reply to where it was sent. A summarising call's reply is
 * the summary, which its round holds, so those items are left out.
 */
export function placeLateRequests(transcript: Transcript, summarisingKeys: Set<string>): Transcript {
  if (!transcript.requests.some(({ lateByItemCount }) => lateByItemCount)) return transcript
  const passedByLane = new Map<string, Item[]>()
  const summaryItems = new Set<Item>()
  let next = 0
  const requests = transcript.requests.map((request) => {
    for (let item = transcript.items[next]; item && item.seq < request.seq; item = transcript.items[++next])
      addToGroup(passedByLane, item.lane, item)
    if (!request.lateByItemCount) return request
    const since = passedByLane.get(request.lane)?.slice(-request.lateByItemCount) ?? []
    if (summarisingKeys.has(request.requestKey)) for (const item of since) summaryItems.add(item)
    return since[0] ? { ...request, seq: since[0].seq - 0.5 } : request
  })
  return { ...transcript, requests, items: transcript.items.filter((item) => !summaryItems.has(item)) }
}
