import { priceSpend } from '@tidemark/analysis/cost'
import type { ListedSession } from '@tidemark/contract/pages/sessions'
import type { Page, Paging } from '@tidemark/contract/v1/common'
import { SessionRow } from '@tidemark/contract/v1/exports'
import type { Filter } from '@tidemark/contract/v1/filter'
import {
  countSessions,
  findSessionPullRequests,
  loadListedSessions,
  NO_USAGE_TOTAL,
  type Owner,
  querySessions,
  type Scope,
  type StoredSession,
  sumUsageBy,
} from '@tidemark/store/queries'
import type { Context } from './context.ts'
import { toInstant } from './dates.ts'
import { type MachineNames, machineNamer } from './machines.ts'
import { projectFinder } from './projects.ts'
import { toScope } from './scope.ts'
import { explainNulls, PENDING, UNMETERED, UNPRICED, UNSYNCED } from './unknown.ts'

const LIVE_FOR_MS = 10 * 60_000

export function isLive(context: Context, { endedAtMs }: Pick<StoredSession, 'endedAtMs'>): boolean {
  return endedAtMs !== null && Math.abs(context.nowMs() - endedAtMs) < LIVE_FOR_MS
}

function toSessionRow(
  context: Context,
  session: StoredSession,
  names: MachineNames,
  total = NO_USAGE_TOTAL,
): SessionRow {
  const cost = priceSpend(total, session.unmeteredRequestCount > 0)
  const row = {
    ...session,
    ...names,
    startedAt: toInstant(session.startedAtMs),
    endedAt: toInstant(session.endedAtMs),
    requestCount: total.requestCount,
    costUsd: cost.usd,
    isCostPartial: cost.isPartial,
    repository: projectFinder(context)(session)?.id ?? null,
    pullRequests: findSessionPullRequests(context.store, session.key),
  }
  const unknown = explainNulls(row, {
    peakContextTokens: 'No request records its context.',
    costUsd: session.unmeteredRequestCount > 0 ? UNMETERED : UNPRICED,
    outcome: session.isHere ? PENDING : UNSYNCED,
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
  const namesOf = machineNamer(context)
  return loadListedSessions(context.store, sessionKeys, counted).map((session) => {
    const { key, sparkline, lastContextTokens, hidesRounds, isHere, machineId } = session
    const row = toSessionRow(context, session, namesOf(machineId), totals.get(key))
    return {
      ...row,
      sparkline,
      lastContextTokens,
      isHere,
      isLive: machineId === null && isLive(context, session),
      hidesRounds,
    }
  })
}

export function exportSessions(context: Context, query: Filter & Paging): Page<SessionRow> {
  const { limit, offset } = query
  const scope = toScope(context, query)
  const sessions = querySessions(context.store, scope, query)
  const totals = sumUsageBy(context, { sessionKeys: sessions.map(({ key }) => key) }, 'session')
  const namesOf = machineNamer(context)
  const items = sessions.map((session) =>
    toSessionRow(context, session, namesOf(session.machineId), totals.get(session.key)),
  )
  return { items, total: countSessions(context.store, scope).sessionCount, limit, offset }
}

export function countAutomated(context: Context, filter: Filter): number {
  return countSessions(context.store, toScope(context, { ...filter, automated: 'only' })).sessionCount
}
