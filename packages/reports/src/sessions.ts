import type { Money } from '@tidemark/contract/pages/common'
import type { ListedSession, SessionList, SessionQuery } from '@tidemark/contract/pages/sessions'
import type { Page, Paging } from '@tidemark/contract/v1/common'
import { OUTCOMES } from '@tidemark/contract/v1/enums'
import type { SessionRow } from '@tidemark/contract/v1/exports'
import type { Filter } from '@tidemark/contract/v1/filter'
import { countOf, formatCount } from '@tidemark/contract/words/format'
import { formatTimes } from '@tidemark/contract/words/session'
import {
  cutsSessions,
  querySessions,
  querySparkline,
  queryUsage,
  type Scope,
  type StoredSession,
} from '@tidemark/store/queries'
import { selectCompared } from './comparison/selection.ts'
import type { Context } from './context.ts'
import { periodOf, toInstant } from './dates.ts'
import { countHiding, describeNoRounds } from './hidden-rounds.ts'
import { sortBy, takePage } from './lists.ts'
import { findUnpriced, unpricedName } from './money.ts'
import { projectFinder } from './projects.ts'
import { fold, toFoldedScope, toScope } from './scope.ts'
import { loadSessionParts, priceSessions } from './session-parts.ts'
import { explainNulls, UNMETERED, UNPRICED } from './unknown.ts'

const LIVE_FOR_MS = 10 * 60_000

export function isLive(context: Context, { endedAtMs }: Pick<StoredSession, 'endedAtMs'>): boolean {
  return endedAtMs !== null && Math.abs(context.nowMs() - endedAtMs) < LIVE_FOR_MS
}

function toSessionRow(context: Context, session: StoredSession, cost: Money): SessionRow {
  const row = {
    sessionId: session.sessionId,
    agent: session.agent,
    project: session.project,
    title: session.title,
    startedAt: toInstant(session.startedAtMs),
    endedAt: toInstant(session.endedAtMs),
    bytes: session.bytes,
    eventCount: session.eventCount,
    requestCount: session.requestCount,
    roundCount: session.roundCount,
    mainRoundCount: session.mainRoundCount,
    inheritedRoundCount: session.inheritedRoundCount,
    peakContextTokens: session.peakContextTokens,
    costUsd: cost.usd,
    isCostPartial: cost.isPartial,
    outcome: session.outcome,
    repository: projectFinder(context)(session)?.id ?? null,
    branch: session.branch,
    isAutomated: session.isAutomated,
  }
  const unknown = explainNulls(row, {
    peakContextTokens: 'No request records its context.',
    costUsd: session.unmeteredRequestCount > 0 ? UNMETERED : UNPRICED,
    outcome: 'It is still being analysed.',
  })
  return { ...row, estimated: [], unknown }
}

export function toListedSessions(
  context: Context,
  sessions: StoredSession[],
  scope?: Scope,
): ListedSession[] {
  const costOf = priceSessions(context, sessions, scope)
  return sessions.map((session) => ({
    ...toSessionRow(context, session, costOf(session)),
    sparkline: querySparkline(context.store, session.key),
    lastContextTokens: session.lastContextTokens,
    isLive: isLive(context, session),
    hidesRounds: session.hidesRounds,
  }))
}

function findUnpricedKeys(context: Context, name: string): Set<number> {
  const sums = findUnpriced(context, queryUsage(context.store, {}))
  return new Set(sums.filter((sum) => unpricedName(sum) === name).map(({ sessionKey }) => sessionKey))
}

function matches(context: Context, query: SessionQuery): (session: StoredSession) => boolean {
  const words = fold(query.q ?? '')
    .split(/\s+/)
    .filter(Boolean)
  const unpricedKeys = query.unpriced ? findUnpricedKeys(context, query.unpriced) : undefined
  const projectOf = projectFinder(context)
  const isWithin = (value: number, min = 0, max = Infinity): boolean => value >= min && value <= max
  return (session) => {
    const text =
      words.length > 0
        ? fold(
            `${session.title ?? ''}\n${session.project ?? ''}\n${projectOf(session)?.label ?? ''}\n${session.sessionId}`,
          )
        : ''
    const rung = session.outcome === null ? -1 : OUTCOMES.indexOf(session.outcome)
    return (
      isWithin(session.bytes, query.minBytes, query.maxBytes) &&
      isWithin(session.mainRoundCount, query.minRounds, query.maxRounds) &&
      (query.maxRounds === undefined || !session.hidesRounds) &&
      session.hidesRounds === (query.hidesRounds ?? session.hidesRounds) &&
      (!unpricedKeys || unpricedKeys.has(session.key)) &&
      (!query.live || isLive(context, session)) &&
      isWithin(session.mainRequestCount, query.minRequests, query.maxRequests) &&
      session.outcome === (query.outcome ?? session.outcome) &&
      (query.minOutcome === undefined || rung >= OUTCOMES.indexOf(query.minOutcome)) &&
      words.every((word) => text.includes(word))
    )
  }
}

type SortValue = (session: StoredSession) => string | number | null

const SORT_VALUES: Record<Exclude<SessionQuery['sort'], 'cost' | 'project'>, SortValue> = {
  ended: ({ endedAtMs }) => endedAtMs,
  title: ({ title }) => title,
  bytes: ({ bytes }) => bytes,
  requests: ({ requestCount }) => requestCount,
  rounds: ({ mainRoundCount, hidesRounds }) => (hidesRounds ? null : mainRoundCount),
  peak: ({ peakContextTokens }) => peakContextTokens,
  outcome: ({ outcome }) => outcome && OUTCOMES.indexOf(outcome),
}

function headlineOf(sessions: StoredSession[], isPart: boolean): string {
  const roundCounts = sessions.map(({ mainRoundCount }) => mainRoundCount).filter((count) => count > 0)
  const most = roundCounts.reduce((highest, count) => Math.max(highest, count), 0)
  const times = formatTimes(most)
  if (sessions.length === 0) return 'No sessions found.'
  if (most === 0 && (isPart || countHiding(sessions) > 0)) return `${describeNoRounds(sessions)}.`
  if (sessions.length === 1)
    return `This session was ${most === 0 ? 'never compacted' : `compacted ${times}`}.`
  const all = countOf(sessions.length, 'session')
  if (most === 0) return `None of these ${all} was compacted.`
  if (roundCounts.length === 1) return `1 of these ${all} was compacted, ${times}.`
  const whole = sessions.length === 2 ? 'Both sessions' : `All ${all}`
  const subject =
    roundCounts.length === sessions.length ? whole : `${formatCount(roundCounts.length)} of these ${all}`
  return `${subject} were compacted, ${most === 1 ? 'once each' : `up to ${times} each`}.`
}

export function listSessions(context: Context, query: SessionQuery): SessionList {
  const scope = toFoldedScope(context, query)
  const compared = selectCompared(context, query)
  // Compare's cohorts count whole sessions, so the lists that they open do too.
  const counted = query.comparable || query.work || query.cohort ? {} : scope
  const isPart = cutsSessions(counted)
  const projectOf = projectFinder(context)
  const comparedKeys = compared && new Set(compared.map(({ key }) => key))
  const candidates = (isPart ? loadSessionParts(context, scope) : querySessions(context.store, scope)).filter(
    ({ key }) => comparedKeys?.has(key) ?? true,
  )
  // Reversed, so that ties put the newest first.
  const sessions = candidates.filter(matches(context, query)).reverse()
  const byCost = (): SortValue => {
    const costOf = priceSessions(context, sessions, counted)
    return (session) => costOf(session).usd
  }
  const byProject: SortValue = (session) => projectOf(session)?.label ?? null
  const sorted = sortBy(
    sessions,
    query.sort === 'cost' ? byCost() : query.sort === 'project' ? byProject : SORT_VALUES[query.sort],
    query.order,
  )
  const page = takePage(sorted, query, (session) => session)
  return {
    ...page,
    items: toListedSessions(context, page.items, counted),
    headline: headlineOf(sessions, isPart),
    period: periodOf(sessions, scope),
    isPart,
  }
}

export function exportSessions(context: Context, query: Filter & Paging): Page<SessionRow> {
  const page = takePage(querySessions(context.store, toScope(context, query)), query, (session) => session)
  const costOf = priceSessions(context, page.items)
  return { ...page, items: page.items.map((session) => toSessionRow(context, session, costOf(session))) }
}

export function countAutomated(context: Context, filter: Filter): number {
  return querySessions(context.store, toScope(context, { ...filter, automated: 'only' })).length
}
