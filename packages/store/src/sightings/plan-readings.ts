/** Storing readings of a plan's limits. They come out the same in any order, and however often each is stored. */
import type { PlanReading } from '@tidemark/transcripts/events'
import { hashKey } from '@tidemark/transcripts/hash-key'
import { planReadingKey } from '@tidemark/transcripts/plan-readings'
import { perStore, type Store } from '../database/index.ts'

const saving = perStore(({ $client }) =>
  $client.prepare(
    `insert into plan_readings
       (id, agent, session_id, at_ms, last_at_ms, limit_id, plan, window_minutes, resets_at_ms, used_percent, is_hit)
     values (@id, @agent, @sessionId, @atMs, @lastAtMs, @limitId, @plan, @windowMinutes, @resetsAtMs, @usedPercent, @isHit)
     on conflict (id) do update set at_ms = min(at_ms, @atMs), last_at_ms = max(last_at_ms, @lastAtMs)
     where @atMs < at_ms or @lastAtMs > last_at_ms`,
  ),
)

/** Returns whether the index has changed. */
export function savePlanReading(
  store: Store,
  { agent, sessionId }: { agent: string; sessionId: string },
  reading: PlanReading,
): boolean {
  const id = hashKey(`${agent} ${sessionId} ${planReadingKey(reading)}`)
  return saving(store).run({ ...reading, id, agent, sessionId, isHit: Number(reading.isHit) }).changes > 0
}
