/** What cross-session reports read: the derived tables only, and mostly from memory. No caller may change a row. */

import { groupBy } from '@tidemark/analysis/lists'
import { BUCKET_MS, sumUsage } from '@tidemark/analysis/sessions'
import type { Sparkline } from '@tidemark/analysis/summary'
import { eq } from 'drizzle-orm'
import type { Store } from '../database/index.ts'
import { latestRevision } from '../derived/index.ts'
import { summaries } from '../schema/counts.ts'
import {
  roundsOf,
  type StoredRound,
  type StoredUsage,
  sumsOf,
  type UncountedRequest,
  uncountedOf,
} from './derived-rows.ts'
import { createMemory } from './latest-results.ts'
import type { PerSession } from './per-session.ts'
import { readRequests, type StoredRequest } from './request-rows.ts'
import { chooseCompacted, chooseSessions, compareIds, compareTimes, type StoredSession } from './roster.ts'
import { cutsSessions, isInScope, type Paging, type Scope } from './scope.ts'

export type { StoredRequest, StoredRound, StoredSession, StoredUsage }

function gather<Row extends { model: string | null; atMs: number | null }>(
  store: Store,
  kept: PerSession<StoredSession, Row[]>,
  sessions: StoredSession[],
  scope: Scope,
): Row[] {
  const rowsOf = kept(store, sessions)
  const isWhole = !cutsSessions(scope)
  const rows: Row[] = []
  for (const session of sessions)
    for (const row of rowsOf(session) ?? []) if (isWhole || isInScope(row, scope)) rows.push(row)
  return rows
}

function keepSessionsOf(sessions: StoredSession[], rows: { sessionKey: number }[]): StoredSession[] {
  const keys = new Set(rows.map(({ sessionKey }) => sessionKey))
  return sessions.filter(({ key }) => keys.has(key))
}

/** With a model or dates in the scope, only the sessions that made a request or had a round within it. */
export function querySessions(store: Store, scope: Scope): StoredSession[] {
  const sessions = chooseSessions(store, scope)
  if (!cutsSessions(scope)) return sessions
  const active = new Set<number>()
  for (const rows of [queryUsage(store, scope), queryRounds(store, scope), queryUnmetered(store, scope)])
    for (const { sessionKey } of rows) active.add(sessionKey)
  const { models, sinceMs = 0, untilMs = Infinity } = scope
  const isSilentWithin = ({ requestCount, startedAtMs, endedAtMs }: StoredSession): boolean =>
    !models && requestCount === 0 && (endedAtMs ?? -1) >= sinceMs && (startedAtMs ?? Infinity) < untilMs
  return sessions.filter((session) => active.has(session.key) || isSilentWithin(session))
}

export function querySparkline(store: Store, sessionKey: number): Sparkline {
  const row = store
    .select({ sparkline: summaries.sparkline })
    .from(summaries)
    .where(eq(summaries.sessionKey, sessionKey))
    .get()
  return row?.sparkline ?? { points: [], rounds: [] }
}

/** By time. */
export function queryRounds(store: Store, scope: Scope): StoredRound[] {
  return gather(store, roundsOf, chooseCompacted(store, scope).sort(compareIds), scope).sort((a, b) =>
    compareTimes(a.atMs, b.atMs),
  )
}

/** The start of the quarter hour that a time falls in. */
function bucketOf(atMs: number): number {
  return atMs - (atMs % BUCKET_MS)
}

/** Splits a period into its whole quarter hours, and the odd minutes at either end. */
function splitAtBuckets(scope: Scope): { inner: Scope; ends: (Scope & { sinceMs: number })[] } {
  const { sinceMs = 0, untilMs = Infinity } = scope
  const firstMs = Math.min(Math.ceil(sinceMs / BUCKET_MS) * BUCKET_MS, untilMs)
  const lastMs = Math.max(Math.floor(untilMs / BUCKET_MS) * BUCKET_MS, firstMs)
  const inner = { ...scope }
  const ends: (Scope & { sinceMs: number })[] = []
  if (sinceMs < firstMs) {
    inner.sinceMs = firstMs
    ends.push({ ...scope, sinceMs, untilMs: firstMs })
  }
  if (lastMs < untilMs) {
    inner.untilMs = lastMs
    ends.push({ ...scope, sinceMs: lastMs })
  }
  return { inner, ends }
}

/** From the stored sums, and from single requests where the period cuts through a sum. */
function gatherUsage(store: Store, scope: Scope): StoredUsage[] {
  const sessions = chooseSessions(store, scope)
  const { inner, ends } = splitAtBuckets(scope)
  const touched = gather(store, sumsOf, sessions, {
    ...scope,
    sinceMs: scope.sinceMs && bucketOf(scope.sinceMs),
  })
  if (ends.length === 0) return touched
  const atEnds = ends.flatMap((end) => {
    const wholeEnd = { ...end, sinceMs: bucketOf(end.sinceMs) }
    const cut = touched.filter((sum) => isInScope(sum, wholeEnd))
    return readRequests(store, keepSessionsOf(sessions, cut), end).flatMap((request) =>
      sumUsage([request]).map((usage) => ({ ...usage, sessionKey: request.sessionKey })),
    )
  })
  return touched.filter((sum) => isInScope(sum, inner)).concat(atEnds)
}

/** Most reports ask twice: for the sums, and for the sessions that have any. */
const rememberUsage = createMemory<StoredUsage[]>(1)

export function queryUsage(store: Store, scope: Scope): StoredUsage[] {
  return rememberUsage(store, [latestRevision(store), scope], () => gatherUsage(store, scope)).slice()
}

/** The requests that record no usage. */
export function queryUnmetered(store: Store, scope: Scope): UncountedRequest[] {
  const sessions = chooseSessions(store, scope).filter(
    ({ unmeteredRequestCount }) => unmeteredRequestCount > 0,
  )
  return gather(store, uncountedOf, sessions, scope).filter(({ isRunTotal }) => !isRunTotal)
}

/**
 * By time, with the totals of runs. The sums tell which quarter hours and sessions a page lies in, so that a late page
 * costs no more than the first.
 */
export function queryRequestPage(
  store: Store,
  scope: Scope,
  { limit, offset }: Paging,
): { items: StoredRequest[]; total: number } {
  const sessions = chooseSessions(store, scope)
  const uncounted = gather(store, uncountedOf, sessions, scope).map((row) => ({ ...row, requestCount: 1 }))
  const tallies = [...queryUsage(store, scope), ...uncounted]
  const buckets = groupBy(tallies, ({ atMs }) => atMs && bucketOf(atMs))
  const onPage: (typeof tallies)[] = []
  let [total, skippedCount, sinceMs] = [0, 0, scope.sinceMs]
  for (const [atMs, inBucket] of [...buckets].sort(([a], [b]) => compareTimes(a, b))) {
    const firstIndex = total
    for (const { requestCount } of inBucket) total += requestCount
    if (total <= offset || firstIndex >= offset + limit) continue
    if (onPage.push(inBucket) > 1 || atMs === null) continue
    skippedCount = firstIndex
    sinceMs = Math.max(atMs, sinceMs ?? atMs)
  }
  const owners = keepSessionsOf(sessions, onPage.flat())
  return {
    items: readRequests(store, owners, { ...scope, sinceMs }, { limit, offset: offset - skippedCount }),
    total,
  }
}
