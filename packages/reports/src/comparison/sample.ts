/** The sessions that Compare works on. Filters choose whole sessions, never parts of one. */
import type { CallTrace, CohortSession } from '@tidemark/analysis/compare'
import { groupBy } from '@tidemark/analysis/lists'
import type { LeftOutSessions } from '@tidemark/contract/pages/compare'
import type { Store } from '@tidemark/store/database'
import { CALLS } from '@tidemark/store/findings'
import { readFindings, type Scope, type SessionWith, scanSessions } from '@tidemark/store/queries'
import { loadChainLinks } from './chain-links.ts'

export const COMPARED_FIELDS = [
  'agent',
  'startedAtMs',
  'endedAtMs',
  'mainRequestCount',
  'mainRoundCount',
  'inheritedRoundCount',
  'costUsd',
  'isCostPartial',
  'hidesRounds',
  'outcome',
] as const
export type ComparedSession = SessionWith<(typeof COMPARED_FIELDS)[number]>

/** `trace` is undefined until the second pass has reached the session. */
export type SampledSession = ComparedSession & { trace: CallTrace | undefined; isContinuation: boolean }
export type TracedSession = SampledSession & { trace: CallTrace }

/** A statistic that takes no controls can spare itself the search for continuations. */
export function loadSample(
  store: Store,
  scope: Scope,
  continuationKeys = loadChainLinks(store).continuationKeys,
): SampledSession[] {
  const sessions = scanSessions(store, scope, COMPARED_FIELDS)
  return Array.from(readFindings(store, CALLS, sessions), ([session, trace]) => {
    const isContinuation = continuationKeys.has(session.key)
    if (trace) trace.isContinuation = isContinuation
    return Object.assign(session, { trace, isContinuation })
  })
}

export const tracesOf = (sessions: SampledSession[]): CallTrace[] =>
  sessions.flatMap(({ trace }) => trace ?? [])

/** The count under which a session is left out. */
type Exclusion = keyof LeftOutSessions

/** Why a session can count in no cohort, or null if it can. */
export function flawOf(session: ComparedSession): Exclusion | null {
  if (session.mainRequestCount === 0) return 'emptyCount'
  if (session.hidesRounds) return 'hiddenCount'
  return session.outcome === null ? 'pendingCount' : null
}

/** A fork that starts from a summary is left out whether or not it compacts again. */
export function exclusionOf(session: ComparedSession): Exclusion | null {
  return flawOf(session) ?? (session.inheritedRoundCount > 0 ? 'inheritedCount' : null)
}

/** For compacted against uncompacted. Dropping only the continuations with no round would select on compaction. */
export function exclusionByRounds(session: SampledSession): Exclusion | null {
  return exclusionOf(session) ?? (session.isContinuation ? 'continuationCount' : null)
}

export function sortOut(
  sessions: SampledSession[],
  exclude: (session: SampledSession) => Exclusion | null,
): { counted: SampledSession[]; leftOut: LeftOutSessions } {
  const leftOut = { emptyCount: 0, hiddenCount: 0, inheritedCount: 0, continuationCount: 0, pendingCount: 0 }
  const byExclusion = groupBy(sessions, exclude)
  for (const [exclusion, { length }] of byExclusion) if (exclusion) leftOut[exclusion] = length
  return { counted: byExclusion.get(null) ?? [], leftOut }
}

/** Whether the fair view and the knee count a session. */
export function isTraced(session: SampledSession): session is TracedSession {
  return session.trace !== undefined && session.mainRequestCount > 0 && !session.hidesRounds
}

/** Agents differ in what counts as a call or an error, so statistics of calls take one agent at a time. */
export function traceByAgent(sessions: SampledSession[]): [agent: string, sessions: TracedSession[]][] {
  return [...groupBy(sessions.filter(isTraced), ({ agent }) => agent)].sort(([a], [b]) => a.localeCompare(b))
}

/** Names the agent that a sentence is about, where there are others. */
export function speakOfAgent(sentence: string, agentName: string, agentCount: number): string {
  return agentCount > 1
    ? `In ${agentName}, ${sentence.charAt(0).toLowerCase()}${sentence.slice(1)}`
    : sentence
}

export function toCohortSessions(sessions: ComparedSession[]): CohortSession[] {
  return sessions.flatMap(({ mainRoundCount, mainRequestCount, outcome }) =>
    outcome === null ? [] : { roundCount: mainRoundCount, requestCount: mainRequestCount, outcome },
  )
}
