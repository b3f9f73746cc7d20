import { foldCase } from '@tidemark/analysis/summary'
import type { SessionQuery } from '@tidemark/contract/pages/sessions'
import { type ListedSession, type SessionList } from '@tidemark/contract/pages/sessions'
import type { Page, Paging } from '@tidemark/contract/v1/common'
import { SessionRow } from '@tidemark/contract/v1/exports'
import type { Filter } from '@tidemark/contract/v1/filter'
import { countOf, formatCount } from '@tidemark/contract/words/format'
import { formatTimes } from '@tidemark/contract/words/session'
import {
  countSelection,
  countSessions,
  cutsSessions,
  loadListedSessions,
  NO_USAGE_TOTAL,
  type Owner,
  querySessions,
  queryUnpriced,
  type Scope,
  type SessionCounts,
  type SessionSelection,
  type StoredSession,
  sortSelection,
  sumUsageBy,
} from '@tidemark/store/queries'
import { selectCompared } from './comparison/selection.ts'
import type { Context } from './context.ts'
import { periodOf, toInstant } from './dates.ts'
import { describeNoRounds } from './hidden-rounds.ts'
import { priceSpend, unpricedName } from './money.ts'
import { listProjects, projectFinder } from './projects.ts'
import { toFoldedScope, toScope } from './scope.ts'
import { explainNulls, UNMETERED, UNPRICED } from './unknown.ts'

const LIVE_FOR_MS = 10 * 60_000

export function isLive(context: Context, { endedAtMs }: Pick<StoredSession, 'endedAtMs'>): boolean {
  return endedAtMs !== null && Math.abs(context.nowMs() - endedAtMs) < LIVE_FOR_MS
}

function toSessionRow(context: Context, session: StoredSession, total = NO_USAGE_TOTAL): SessionRow {
  const cost = priceSpend(total, session.unmeteredRequestCount > 0)
  const row = {
    ...session,
    startedAt: toInstant(session.startedAtMs),
    endedAt: toInstant(session.endedAtMs),
    requestCount: total.requestCount,
    costUsd: cost.usd,
    isCostPartial: cost.isPartial,
    repository: projectFinder(context)(session)?.id ?? null,
  }
  const unknown = explainNulls(row, {
    peakContextTokens: 'No request records its context.',
    costUsd: session.unmeteredRequestCount > 0 ? UNMETERED : UNPRICED,
    outcome: 'It is still being analysed.',
  })
  return SessionRow.parse({ ...row, estimated: [], unknown } satisfies SessionRow)
}

export function endingOfLive(context: Context): [afterMs: number, beforeMs: number] {
  return [context.nowMs() - LIVE_FOR_MS, context.nowMs() + LIVE_FOR_MS]
}

/** For a list whose rows name their sessions. */
export function loadOwners({ store }: Context, sessionKeys: number[]): (sessionKey: number) => Owner {
  const sessions = new Map(querySessions(store, { sessionKeys }).map((session) => [session.key, session]))
  return (sessionKey) => {
    const { sessionId = '', agent = '', title = null, project = null } = sessions.get(sessionKey) ?? {}
    return { sessionId, agent, title, project }
  }
}

/** A model or a period in `counted` keeps part of a session. A list adds up to a total only if it counts just that part. */
export function toListedSessions(
  context: Context,
  sessionKeys: number[],
  counted: Scope = {},
): ListedSession[] {
  const totals = sumUsageBy(context, { ...counted, sessionKeys }, 'session')
  return loadListedSessions(context.store, sessionKeys, counted).map((session) => {
    const { key, sparkline, lastContextTokens, hidesRounds } = session
    const row = toSessionRow(context, session, totals.get(key))
    return { ...row, sparkline, lastContextTokens, isLive: isLive(context, session), hidesRounds }
  })
}

/** Each word, with the folders that have it in their path or their project's name. */
function findWords(context: Context, typed = ''): SessionSelection['filter']['words'] {
  return foldCase(typed)
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => ({
      word,
      projectKeys: listProjects(context).flatMap(({ label, folders }) =>
        folders.filter(({ folder }) => foldCase(`${folder}\n${label}`).includes(word)).map(({ key }) => key),
      ),
    }))
}

function rankProjects(context: Context): Record<string, number> {
  const { compare } = new Intl.Collator('en', { numeric: true })
  const projects = listProjects(context).toSorted((a, b) => compare(a.label, b.label))
  return Object.fromEntries(projects.flatMap(({ folders }, rank) => folders.map(({ key }) => [key, rank])))
}

function selectSessions(context: Context, query: SessionQuery): SessionSelection {
  const scope = toFoldedScope(context, query)
  let sessionKeys = selectCompared(context, query)?.map(({ key }) => key)
  if (query.unpriced) {
    const models = queryUnpriced(context.store).filter((each) => unpricedName(each) === query.unpriced)
    const unpricedKeys = new Set(models.flatMap((each) => each.sessionKeys))
    sessionKeys = sessionKeys?.filter((key) => unpricedKeys.has(key)) ?? [...unpricedKeys]
  }
  return {
    scope: { ...scope, sessionKeys },
    // Compare's cohorts count whole sessions, so the lists that they open do too.
    counted: query.comparable || query.work || query.cohort ? {} : scope,
    filter: {
      ...query,
      words: findWords(context, query.q),
      endedWithinMs: query.live ? endingOfLive(context) : undefined,
    },
  }
}

function headlineOf(counts: SessionCounts, isPart: boolean): string {
  const { sessionCount, compactedCount, mostRoundCount: most, hidingCount } = counts
  const times = formatTimes(most)
  if (sessionCount === 0) return 'No sessions found.'
  if (most === 0 && (isPart || hidingCount > 0)) return `${describeNoRounds(counts)}.`
  if (sessionCount === 1) return `This session was ${most === 0 ? 'never compacted' : `compacted ${times}`}.`
  const all = countOf(sessionCount, 'session')
  if (most === 0) return `None of these ${all} was compacted.`
  if (compactedCount === 1) return `1 of these ${all} was compacted, ${times}.`
  const whole = sessionCount === 2 ? 'Both sessions' : `All ${all}`
  const subject = compactedCount === sessionCount ? whole : `${formatCount(compactedCount)} of these ${all}`
  return `${subject} were compacted, ${most === 1 ? 'once each' : `up to ${times} each`}.`
}

export function listSessions(context: Context, query: SessionQuery): SessionList {
  const { sort, order, limit, offset } = query
  const selection = selectSessions(context, query)
  const counts = countSelection(context.store, selection)
  const projectRanks = sort === 'project' ? rankProjects(context) : undefined
  const keys = sortSelection(context, selection, { sort, order, projectRanks }, query)
  const isPart = cutsSessions(selection.counted)
  return {
    items: toListedSessions(context, keys, selection.counted),
    total: counts.sessionCount,
    limit,
    offset,
    headline: headlineOf(counts, isPart),
    period: periodOf([counts], selection.scope),
    isPart,
  }
}

export function exportSessions(context: Context, query: Filter & Paging): Page<SessionRow> {
  const { limit, offset } = query
  const scope = toScope(context, query)
  const sessions = querySessions(context.store, scope, query)
  const totals = sumUsageBy(context, { sessionKeys: sessions.map(({ key }) => key) }, 'session')
  const items = sessions.map((session) => toSessionRow(context, session, totals.get(session.key)))
  return { items, total: countSessions(context.store, scope).sessionCount, limit, offset }
}

export function countAutomated(context: Context, filter: Filter): number {
  return countSessions(context.store, toScope(context, { ...filter, automated: 'only' })).sessionCount
}
