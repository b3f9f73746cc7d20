/** Which sessions each pass still has to derive. */
import { desc, eq, sql } from 'drizzle-orm'
import { perStore, type Store } from '../database/index.ts'
import { summaries } from '../schema/counts.ts'
import { sessions } from '../schema/sources.ts'
import { noteDerived } from './revisions.ts'

export type SessionRef = { key: number; agent: string; sessionId: string }
export type Pass = 'first' | 'second'

const stampers = perStore((store) => {
  const stamp = sql`${sql.placeholder('stamp')}`
  const isSession = eq(sessions.key, sql.placeholder('key'))
  return {
    // The first pass can move what a relative owns, so the second has to follow it.
    first: store
      .update(sessions)
      .set({ firstPassStamp: stamp, secondPassStamp: null })
      .where(isSession)
      .prepare(),
    second: store.update(sessions).set({ secondPassStamp: stamp }).where(isSession).prepare(),
  }
})

/** The most recently active first. */
export function findDirtySessions(store: Store, pass: Pass, stamp: string): SessionRef[] {
  const column = pass === 'first' ? sessions.firstPassStamp : sessions.secondPassStamp
  return store
    .select({ key: sessions.key, agent: sessions.agent, sessionId: sessions.sessionId })
    .from(sessions)
    .leftJoin(summaries, eq(summaries.key, sessions.key))
    .where(sql`${column} is not ${stamp}`)
    .orderBy(desc(summaries.endedAtMs))
    .all()
}

export function stampSession(store: Store, key: number, pass: Pass, stamp: string): void {
  stampers(store)[pass].run({ key, stamp })
  noteDerived(store, key, pass)
}
