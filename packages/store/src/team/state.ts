/** Where the exchange with the team's database stands. */
import { dirname } from 'node:path'
import { and, eq, gt, isNotNull } from 'drizzle-orm'
import { inTransaction, type Store, upsert } from '../database/index.ts'
import type { SessionRef } from '../derived/index.ts'
import { summaries } from '../schema/counts.ts'
import { revisions } from '../schema/revisions.ts'
import { sessions } from '../schema/sources.ts'
import { machines, syncStates } from '../schema/team.ts'

export type Machine = typeof machines.$inferSelect

export const saveMachine: (store: Store, machine: Machine) => void = upsert(machines, [machines.id])

/** In the order in which they joined. */
export function listMachines(store: Store): Machine[] {
  return store.select().from(machines).orderBy(machines.position).all()
}

export function loadSyncState(store: Store): object | undefined {
  return store.select().from(syncStates).get()?.state
}

export function saveSyncState(store: Store, state: object): void {
  inTransaction(store, () => {
    store.delete(syncStates).run()
    store.insert(syncStates).values({ state }).run()
  })
}

/** The sessions that this machine has read, and has derived since a revision. */
export function listChangedHere(store: Store, afterRevision: number): SessionRef[] {
  return store
    .select({ key: summaries.key, agent: summaries.agent, sessionId: summaries.sessionId })
    .from(revisions)
    .crossJoin(summaries)
    .where(
      and(
        gt(revisions.revision, afterRevision),
        eq(revisions.pass, 'second'),
        eq(summaries.key, revisions.sessionKey),
        eq(summaries.isHere, true),
      ),
    )
    .orderBy(revisions.revision)
    .all()
}

/** Whether both passes have been over the session's rows as they now are. */
export function isDerivedHere(store: Store, { key, sessionId }: SessionRef): boolean {
  const isDerived = and(
    eq(sessions.key, key),
    eq(sessions.sessionId, sessionId),
    isNotNull(sessions.firstPassStamp),
    isNotNull(sessions.secondPassStamp),
  )
  return store.select({ key: sessions.key }).from(sessions).where(isDerived).get() !== undefined
}

export const isOpen = ({ $client }: Store): boolean => $client.open
export const folderOf = ({ $client }: Store): string => dirname($client.name)
