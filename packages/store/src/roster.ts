/** Every session's summary, held in memory. Only the sessions that were derived again are read again. */
import type { SessionSummary } from '@tidemark/analysis/counts'
import { compareText } from '@tidemark/analysis/lists'
import type { Outcome } from '@tidemark/analysis/outcomes'
import { eq, getTableColumns } from 'drizzle-orm'
import { perStore } from './bulk.ts'
import { jsonRows } from './json-rows.ts'
import type { SessionRef } from './load-session.ts'
import type { Store } from './open.ts'
import { latestRevision, sessionsDerivedSince } from './revisions.ts'
import { summaries } from './schema/counts.ts'
import { outcomes } from './schema/outcomes.ts'
import { sessions } from './schema/sources.ts'
import { isAmong, type Scope } from './scope.ts'

/** `project` is one spelling for each folder, whichever its sessions use. */
export type StoredSession = SessionRef & Omit<SessionSummary, 'sparkline'> & { outcome: Outcome | null }

type Roster = {
  revision: number | null
  /** In order of their start, each with its own spelling of its folder. */
  rows: StoredSession[]
  respelt: StoredSession[]
}

const rosterOf = perStore((): Roster => ({ revision: null, rows: [], respelt: [] }))

function readSessions(store: Store, keys?: number[]): StoredSession[] {
  const { sparkline: _sparkline, sessionKey, ...summary } = getTableColumns(summaries)
  const { key, agent, sessionId } = sessions
  const found = store
    .select({
      rows: jsonRows<StoredSession>({ key, agent, sessionId, ...summary, outcome: outcomes.outcome }),
    })
    .from(sessions)
    .innerJoin(summaries, eq(sessionKey, key))
    .leftJoin(outcomes, eq(outcomes.sessionKey, key))
    .where(isAmong(key, keys))
    .get()
  return found?.rows ?? []
}

/** Unknown times go first, as in SQL. */
export function compareTimes(a: number | null, b: number | null): number {
  return a === null || b === null ? Number(b === null) - Number(a === null) : a - b
}

export function compareIds(a: SessionRef, b: SessionRef): number {
  return compareText(a.agent, b.agent) || compareText(a.sessionId, b.sessionId)
}

function respell(rows: StoredSession[]): StoredSession[] {
  const spellings = new Map<string | null, string>()
  for (const { projectKey, project } of rows) {
    const known = spellings.get(projectKey)
    if (project !== null && (known === undefined || project < known)) spellings.set(projectKey, project)
  }
  return rows.map((row) => {
    const project = spellings.get(row.projectKey) ?? null
    return project === row.project ? row : { ...row, project }
  })
}

function loadRoster(store: Store): StoredSession[] {
  const roster = rosterOf(store)
  const revision = latestRevision(store)
  if (revision === roster.revision) return roster.respelt
  const keys = roster.revision === null ? undefined : sessionsDerivedSince(store, roster.revision)
  const changed = new Set(keys)
  roster.rows = roster.rows
    .filter(({ key }) => !changed.has(key))
    .concat(readSessions(store, keys))
    .sort((a, b) => compareTimes(a.startedAtMs, b.startedAtMs) || compareIds(a, b))
  roster.respelt = respell(roster.rows)
  roster.revision = revision
  return roster.respelt
}

/** By the scope's agent, projects and sessions alone, in order of their start. No caller may change them. */
export function chooseSessions(store: Store, scope: Scope): StoredSession[] {
  const keys = scope.sessionKeys && new Set(scope.sessionKeys)
  const projects = scope.projectKeys && new Set<string | null>(scope.projectKeys)
  return loadRoster(store).filter(
    ({ key, agent, projectKey }) =>
      agent === (scope.agent ?? agent) && (keys?.has(key) ?? true) && (projects?.has(projectKey) ?? true),
  )
}
