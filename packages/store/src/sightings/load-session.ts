/** Loading a session's stored rows, with those of every session that shares a request or round with it. */
import { resolveFamily, type Session, type SessionRows, type Transcript } from '@tidemark/analysis/sessions'
import { and, eq, sql } from 'drizzle-orm'
import { perStore, type Store } from '../database/index.ts'
import type { SessionRef } from '../derived/index.ts'
import { files, sessions, transcripts } from '../schema/sources.ts'
import { addOrigin, findOrigin, type Origin, restoreIds } from './pulled.ts'
import { findSharers, loadRows } from './transcript-rows.ts'

export type LoadedSession = SessionRef & Origin & { session: Session; transcripts: Transcript[] }

const refColumns = { key: sessions.key, agent: sessions.agent, sessionId: sessions.sessionId }

const statements = perStore((store) => {
  return {
    session: store
      .select(refColumns)
      .from(sessions)
      .where(
        and(
          eq(sessions.sessionId, sql.placeholder('sessionId')),
          eq(sessions.agent, sql.placeholder('agent')),
        ),
      )
      .prepare(),
    holder: store
      .select(refColumns)
      .from(transcripts)
      .innerJoin(sessions, eq(sessions.key, transcripts.sessionKey))
      .where(eq(transcripts.id, sql.placeholder('transcriptId')))
      .prepare(),
    transcripts: store
      .select({
        transcriptId: transcripts.id,
        metadata: transcripts.metadata,
        path: files.path,
        isGone: files.isGone,
      })
      .from(transcripts)
      .innerJoin(files, eq(files.id, transcripts.fileId))
      .where(eq(transcripts.sessionKey, sql.placeholder('key')))
      .prepare(),
  }
})

export function findSession(store: Store, agent: string, sessionId: string): SessionRef | undefined {
  return statements(store).session.get({ agent, sessionId })
}

/** The session and its relatives, resolved against each other. The first pass leaves the items out. */
export function loadFamily(
  store: Store,
  start: SessionRef,
  { hasItems }: { hasItems: boolean },
): LoadedSession[] {
  const prepared = statements(store)
  const members = new Map([[start.key, start]])
  const family = new Map<string, SessionRef & SessionRows>()
  // A Map's loop also visits what is added during it.
  for (const member of members.values()) {
    const found = prepared.transcripts.all({ key: member.key })
    const transcripts = found.map((row) =>
      addOrigin(store, { ...row, ...loadRows(store, row.transcriptId, hasItems) }),
    )
    const sharers = new Set(transcripts.flatMap((rows) => [...findSharers(store, rows)]))
    for (const { transcriptId } of found) sharers.delete(transcriptId)
    for (const transcriptId of sharers) {
      const sharer = prepared.holder.get({ transcriptId })
      if (sharer?.agent === start.agent) members.set(sharer.key, sharer)
    }
    family.set(member.sessionId, { ...member, transcripts })
  }
  return resolveFamily(restoreIds([...family.values()])).flatMap((session) => {
    const member = family.get(session.sessionId)
    return member ? [{ ...member, ...findOrigin(store, member.transcripts), session }] : []
  })
}
