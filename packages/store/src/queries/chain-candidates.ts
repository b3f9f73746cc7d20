/** The few sessions that a link between sessions can involve. */
import { MAX_IDLE_BEFORE_CLEAR_MS, MAX_OVERLAP_MS } from '@tidemark/analysis/compare'
import { and, gt, or, sql } from 'drizzle-orm'
import type { Store } from '../database/index.ts'
import { summaries } from '../schema/counts.ts'
import { isAmong } from './scope.ts'
import { type SessionWith, selectSessions, type StoredSession } from './sessions.ts'

/** Those with these keys or ids, and those that ended in the same folder as one of `clearedKeys` began. */
export function queryChainCandidates<Field extends keyof StoredSession>(
  store: Store,
  { keys, sessionIds, clearedKeys }: { keys: number[]; sessionIds: string[]; clearedKeys: number[] },
  fields: readonly Field[],
): SessionWith<Field>[] {
  const endedJustBefore = sql`${summaries.key} in (
    select earlier.session_key from summaries as later cross join summaries as earlier
    where ${isAmong(sql`later.session_key`, clearedKeys)} and +earlier.project_key = later.project_key
      and earlier.ended_at_ms between later.started_at_ms - ${MAX_IDLE_BEFORE_CLEAR_MS} and later.started_at_ms + ${MAX_OVERLAP_MS})`
  const isCandidate = or(
    isAmong(summaries.key, keys),
    isAmong(summaries.sessionId, sessionIds),
    endedJustBefore,
  )
  // A session with no request did no work to continue, and continued none.
  return selectSessions(store, and(isCandidate, gt(summaries.mainRequestCount, 0)), fields)
}
