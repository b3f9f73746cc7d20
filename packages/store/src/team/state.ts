/** Where the exchange with the team's database stands. */
import { dirname } from 'node:path'
import { and, eq, gt, isNotNull } from 'drizzle-orm'
import { inTransaction, readStored, type Store, upsert } from '../database/index.ts'
import type { SessionRef } from '../derived/index.ts'
import { isRowOfFinding, LAST_PUSH, type LastPush } from '../findings/index.ts'
import { summaries } from '../schema/counts.ts'
import { findings } from '../schema/findings.ts'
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

/** The sessions that a push has looked at, with what became of each. */
export function listLastPushes(store: Store): (SessionRef & { last: LastPush })[] {
  return store
    .select({
      key: sessions.key,
      agent: sessions.agent,
      sessionId: sessions.sessionId,
      stored: findings.value,
    })
    .from(findings)
    .crossJoin(sessions)
    .where(and(isRowOfFinding(LAST_PUSH), eq(sessions.key, findings.sessionKey)))
    .all()
    .map(({ stored, ...ref }) => ({ ...ref, last: readStored(() => LAST_PUSH.decode(stored)) }))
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
