/** Every session's summary, held in memory. Only the sessions that were derived again are read again. */

import { compareText } from '@tidemark/analysis/lists'
import type { Outcome } from '@tidemark/analysis/outcomes'
import type { SessionSummary } from '@tidemark/analysis/summary'
import { eq, getTableColumns } from 'drizzle-orm'
import { jsonRows, perStore, type Store, shareTexts } from '../database/index.ts'
import { catchUp, type Held } from '../derived/index.ts'
import { summaries } from '../schema/counts.ts'
import { outcomes } from '../schema/outcomes.ts'
import { sessions } from '../schema/sources.ts'
import type { SessionRef } from '../sightings/index.ts'
import { isAmong, type Scope } from './scope.ts'

/** `project` is one spelling for each folder, whichever its sessions use. */
export type StoredSession = SessionRef &
  Omit<SessionSummary, 'sparkline' | 'remote' | 'folderLinks'> & { outcome: Outcome | null }

type Roster = Held & {
  /** In order of their start, each with its own spelling of its folder. */
  rows: StoredSession[]
  respelt: StoredSession[]
  /** Each session's place in both lists, by its key. */
  places: Map<number, number>
}

const rosterOf = perStore((): Roster => ({ revision: null, rows: [], respelt: [], places: new Map() }))

function readSessions(store: Store, keys?: number[]): StoredSession[] {
  const {
    sparkline: _sparkline,
    remote: _remote,
    folderLinks: _links,
    sessionKey,
    ...summary
  } = getTableColumns(summaries)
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
  return shareTexts(found?.rows ?? [], ['agent', 'project', 'projectKey', 'branch'])
}

/** Unknown times go first, as in SQL. */
export function compareTimes(a: number | null, b: number | null): number {
  return a === null || b === null ? Number(b === null) - Number(a === null) : a - b
}

export function compareIds(a: SessionRef, b: SessionRef): number {
  return compareText(a.agent, b.agent) || compareText(a.sessionId, b.sessionId)
}

function compareStarts(a: StoredSession, b: StoredSession): number {
  return compareTimes(a.startedAtMs, b.startedAtMs) || compareIds(a, b)
}

type Spelling = Pick<StoredSession, 'projectKey' | 'project'>

function respell(rows: StoredSession[], used: Spelling[] = rows): StoredSession[] {
  const spellings = new Map<string | null, string>()
  for (const { projectKey, project } of used) {
    const known = spellings.get(projectKey)
    if (project !== null && (known === undefined || project < known)) spellings.set(projectKey, project)
  }
  return rows.map((row) => {
    const project = spellings.get(row.projectKey) ?? null
    return project === row.project ? row : { ...row, project }
  })
}

/** False where a session's start or folder is new, since that can move or respell others. */
function updateInPlace({ rows, respelt, places }: Roster, row: StoredSession): boolean {
  const place = places.get(row.key) ?? -1
  const [old, shown] = [rows[place], respelt[place]]
  if (!old || !shown || compareStarts(old, row) !== 0) return false
  if (old.project !== row.project || old.projectKey !== row.projectKey) return false
  rows[place] = row
  respelt[place] = shown === old ? row : { ...row, project: shown.project }
  return true
}

function updateRoster(store: Store, roster: Roster, keys?: number[]): void {
  const fresh = readSessions(store, keys)
  if (fresh.length === keys?.length && fresh.every((row) => updateInPlace(roster, row))) return
  const changed = new Set(keys)
  roster.rows = roster.rows
    .filter(({ key }) => !changed.has(key))
    .concat(fresh)
    .sort(compareStarts)
  roster.respelt = respell(roster.rows)
  roster.places.clear()
  roster.rows.forEach(({ key }, place) => roster.places.set(key, place))
}

function loadRoster(store: Store): Roster {
  const roster = rosterOf(store)
  catchUp(store, roster, (keys) => updateRoster(store, roster, keys))
  return roster
}

/** A session's own page need not wait for the whole roster. */
function pickSessions(store: Store, keys: number[]): StoredSession[] {
  if (rosterOf(store).revision !== null) {
    const { respelt, places } = loadRoster(store)
    return [...new Set(keys)]
      .flatMap((key) => places.get(key) ?? [])
      .sort((a, b) => a - b)
      .flatMap((place) => respelt[place] ?? [])
  }
  const rows = readSessions(store, keys).sort(compareStarts)
  const { projectKey, project } = summaries
  const folders = rows.flatMap((row) => row.projectKey ?? [])
  const used = store
    .selectDistinct({ projectKey, project })
    .from(summaries)
    .where(isAmong(projectKey, folders))
  return respell(rows, used.all())
}

/** By the scope's agent, folders, sessions and `isAutomated` alone, in order of their start. No caller may change them. */
export function chooseSessions(store: Store, scope: Scope): StoredSession[] {
  const { agent, projectKeys, sessionKeys, isAutomated } = scope
  const rows = sessionKeys ? pickSessions(store, sessionKeys) : loadRoster(store).respelt
  if ((agent ?? projectKeys ?? isAutomated) === undefined) return rows.slice()
  const projects = projectKeys && new Set<string | null>(projectKeys)
  return rows.filter(
    (row) =>
      row.agent === (agent ?? row.agent) &&
      row.isAutomated === (isAutomated ?? row.isAutomated) &&
      (projects?.has(row.projectKey) ?? true),
  )
}

/** As `chooseSessions`, of those that own a round. */
export function chooseCompacted(store: Store, scope: Scope): StoredSession[] {
  return chooseSessions(store, scope).filter(({ roundCount }) => roundCount > 0)
}
