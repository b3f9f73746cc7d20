/** Which sessions each pass still has to derive, and where its results go. */

import type { Outcome } from '@tidemark/analysis/outcomes'
import type { SessionCounts } from '@tidemark/analysis/summary'
import { desc, eq, sql } from 'drizzle-orm'
import { bulk, perStore, type Store, upsert } from '../database/index.ts'
import { toRequestRow } from '../schema/columns.ts'
import { requests, rounds, summaries, usageSums } from '../schema/counts.ts'
import { outcomes } from '../schema/outcomes.ts'
import { sessions } from '../schema/sources.ts'
import type { SessionRef } from '../sightings/index.ts'
import { noteDerived } from './revisions.ts'

export type Pass = 'first' | 'second'

const saveSummary = upsert(summaries, [summaries.sessionKey])
const saveOutcomeRow = upsert(outcomes, [outcomes.sessionKey])
const [requestRows, roundRows, usageRows] = [bulk(requests), bulk(rounds), bulk(usageSums)]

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
    .leftJoin(summaries, eq(summaries.sessionKey, sessions.key))
    .where(sql`${column} is not ${stamp}`)
    .orderBy(desc(summaries.endedAtMs))
    .all()
}

export function stampSession(store: Store, key: number, pass: Pass, stamp: string): void {
  stampers(store)[pass].run({ key, stamp })
  noteDerived(store, key, pass)
}

export function saveCounts(store: Store, sessionKey: number, counts: SessionCounts): void {
  saveSummary(store, { sessionKey, ...counts.summary })
  requestRows(store).replace(sessionKey, counts.requests.map(toRequestRow))
  roundRows(store).replace(sessionKey, counts.rounds)
  usageRows(store).replace(
    sessionKey,
    counts.usage.map((sum) => ({ ...sum, ...sum.usage, priceOption: sum.priceOption ?? null })),
  )
}

export function saveOutcome(store: Store, sessionKey: number, outcome: Outcome): void {
  saveOutcomeRow(store, { sessionKey, outcome })
}
