/** Storing and removing other machines' sessions. No row that this machine has read is ever changed. */
import type { TranscriptRows } from '@tidemark/analysis/sessions'
import type { SessionMetadata } from '@tidemark/transcripts/events'
import { toOpaqueKey } from '@tidemark/transcripts/opaque-key'
import { and, eq, inArray, like, ne, sql } from 'drizzle-orm'
import { bulk, inTransaction, perStore, type Store } from '../database/index.ts'
import { clearDerived, noteDerived, type SessionRef } from '../derived/index.ts'
import type { SharedFigures } from '../findings/index.ts'
import { files, sessions, transcripts } from '../schema/sources.ts'
import { machines, pulledTranscripts } from '../schema/team.ts'
import {
  findSession,
  insertRows,
  loadPulledRow,
  packRows,
  PULLED_PREFIX,
  removeRows,
  saveTranscript,
  touchSession,
} from '../sightings/index.ts'
import {
  findRelatives,
  type ForgottenList,
  forgottenListOf,
  type SessionName,
  settleStretches,
} from '../upkeep/index.ts'

export type PulledSession = SessionName & {
  digest: number
  transcripts: { stem: string; metadata: SessionMetadata; rows: TranscriptRows; itemKeys: string }[]
  figures: SharedFigures | null
}

const pulledRows = bulk(pulledTranscripts)
const pathsOf = (machineId: string): string => `${PULLED_PREFIX}${machineId}/%`
const { placeholder } = sql

const statements = perStore((store) => ({
  held: store
    .select({ id: transcripts.id })
    .from(transcripts)
    .crossJoin(files)
    .where(
      and(
        eq(transcripts.sessionKey, placeholder('key')),
        eq(files.id, transcripts.fileId),
        like(files.path, placeholder('paths')),
      ),
    )
    .prepare(),
  file: store
    .insert(files)
    .values({ path: placeholder('path'), folder: PULLED_PREFIX, changedAtMs: 0, bytes: 0, isGone: true })
    .onConflictDoUpdate({ target: files.path, set: { isGone: true } })
    .returning({ id: files.id })
    .prepare(),
}))

function listHeld(store: Store, key: number, paths: string): number[] {
  return statements(store)
    .held.all({ key, paths })
    .map(({ id }) => id)
}

function removeTranscripts(store: Store, ids: number[]): void {
  for (const id of ids) {
    removeRows(store, id)
    pulledRows(store).remove(id)
    store.delete(transcripts).where(eq(transcripts.id, id)).run()
  }
}

/** Its relatives come to own what it owned, so all are derived again. */
function removeCopy(store: Store, session: SessionRef, paths: string): boolean {
  const ids = listHeld(store, session.key, paths)
  if (ids.length === 0) return false
  const relativeKeys = findRelatives(store, [session]).map(({ key }) => key)
  removeTranscripts(store, ids)
  const stale = { firstPassStamp: null, secondPassStamp: null }
  store
    .update(sessions)
    .set(stale)
    .where(inArray(sessions.key, [session.key, ...relativeKeys]))
    .run()
  if (listHeld(store, session.key, '%').length > 0) return true
  clearDerived(store, [session.key])
  store.delete(sessions).where(eq(sessions.key, session.key)).run()
  noteDerived(store, session.key, 'first')
  return true
}

/** Returns whether the index held it. Other sessions' stretches can name its folder, so they have to be settled. */
export function removePulled(store: Store, machineId: string, { agent, sessionId }: SessionName): boolean {
  const session = findSession(store, agent, sessionId)
  return session !== undefined && removeCopy(store, session, pathsOf(machineId))
}

/** With all their sessions. Without `machineIds`, also those of machines that the index has no record of. */
export function removeMachines(store: Store, machineIds?: string[]): void {
  for (const paths of machineIds?.map(pathsOf) ?? [`${PULLED_PREFIX}%`]) {
    const held = store
      .selectDistinct({ key: sessions.key, agent: sessions.agent, sessionId: sessions.sessionId })
      .from(files)
      .crossJoin(transcripts)
      .crossJoin(sessions)
      .where(
        and(
          like(files.path, paths),
          eq(transcripts.fileId, files.id),
          eq(sessions.key, transcripts.sessionKey),
        ),
      )
    inTransaction(store, () => {
      const removed = held.all().filter((session) => removeCopy(store, session, paths))
      if (removed.length > 0) settleStretches(store)
    })
  }
  store
    .delete(machines)
    .where(machineIds && inArray(machines.id, machineIds))
    .run()
}

function isOfForgottenProject(list: ForgottenList, { transcripts: held }: PulledSession): boolean {
  return held.some(
    ({ metadata }) =>
      list.hasProjectOf(metadata) || (metadata.hasMainLane && list.hasRootOf(metadata, () => undefined)),
  )
}

/** Replaces what the machine sent of the session before. Call it in a transaction. Returns whether that differs. */
export function savePulled(
  store: Store,
  { id: machineId, isOwnPerson }: { id: string; isOwnPerson: boolean },
  session: PulledSession,
): boolean {
  const { agent, sessionId, digest, figures } = session
  const list = forgottenListOf(store)
  if (list.hasSession(session)) return false
  const known = findSession(store, agent, sessionId)
  if (isOfForgottenProject(list, session)) {
    // Once it is listed, it goes from the database too.
    if (isOwnPerson && !known) {
      list.addSession(session)
      list.save()
    }
    return false
  }
  const [earlierId] = known ? listHeld(store, known.key, pathsOf(machineId)) : []
  if (earlierId !== undefined && loadPulledRow(store, earlierId)?.digest === digest) return false
  // A session that stays keeps its figures on the pages until it is derived again.
  const key = touchSession(store, session)
  if (known) {
    for (const relative of findRelatives(store, [known])) touchSession(store, relative)
    removeTranscripts(store, listHeld(store, key, pathsOf(machineId)))
  }
  for (const [index, { stem, metadata, rows, itemKeys }] of session.transcripts.entries()) {
    const fileId = statements(store).file.get({ path: `${PULLED_PREFIX}${machineId}/${index}` }).id
    const id = saveTranscript(store, {
      fileId,
      sessionKey: key,
      metadata,
      nextSeq: 0,
      earlierRowsEnd: null,
      isUpgrading: false,
    })
    insertRows(store, id, 0, packRows(rows))
    const shared = index === 0 && figures ? JSON.stringify(figures) : null
    pulledRows(store).insert(id, 0, { machineId, stem, digest, itemKeys, figures: shared })
  }
  return true
}

/** A session whose id is not opaque has another on other machines. Gives the ids here, by agent and opaque id. */
export function mapOwnIds(store: Store, wanted: SessionName[]): Map<string, string> {
  if (!wanted.some(({ sessionId }) => sessionId.startsWith('x'))) return new Map()
  const { agent, sessionId } = sessions
  const own = store
    .select({ agent, sessionId })
    .from(files)
    .crossJoin(transcripts)
    .crossJoin(sessions)
    .where(
      and(
        ne(files.folder, PULLED_PREFIX),
        eq(transcripts.fileId, files.id),
        eq(sessions.key, transcripts.sessionKey),
      ),
    )
    .all()
  return new Map(own.map((each) => [`${each.agent} ${toOpaqueKey(each.sessionId)}`, each.sessionId]))
}
