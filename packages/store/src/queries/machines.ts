/** The machines that sessions count under. Null stands for this one. */
import { count, eq, isNotNull, isNull, max } from 'drizzle-orm'
import type { Store } from '../database/index.ts'
import { summaries } from '../schema/counts.ts'

const { key, machineId, endedAtMs } = summaries

export function hasPulledSessions(store: Store): boolean {
  return store.select({ key }).from(summaries).where(isNotNull(machineId)).limit(1).get() !== undefined
}

export function hasSessionsOn(store: Store, id: string | null): boolean {
  const isOnIt = id === null ? isNull(machineId) : eq(machineId, id)
  return store.select({ key }).from(summaries).where(isOnIt).limit(1).get() !== undefined
}

export function countByMachine(
  store: Store,
): { machineId: string | null; sessionCount: number; endedAtMs: number | null }[] {
  return store
    .select({ machineId, sessionCount: count(), endedAtMs: max(endedAtMs) })
    .from(summaries)
    .groupBy(machineId)
    .all()
}
