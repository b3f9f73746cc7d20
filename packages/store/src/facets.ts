/** The projects, models and agents that can be filtered by. Only the sessions that change are counted again. */
import { compareText } from '@tidemark/analysis/lists'
import { perStore } from './bulk.ts'
import { sumsOf } from './derived-rows.ts'
import type { Store } from './open.ts'
import { latestRevision, sessionsDerivedSince } from './revisions.ts'
import { chooseSessions, type StoredSession } from './roster.ts'

/** What one session adds to a group. A share without a name is left out. */
type Share = { name: string | null; size: number }
type Group = { name: string; size: number; sessionKeys: Set<number> }

/** Gives the largest groups first. */
function runningGroups(
  findShares: (store: Store, sessions: StoredSession[]) => (session: StoredSession) => Share[],
): (store: Store) => Group[] {
  const memoryOf = perStore(() => ({
    revision: null as number | null,
    shares: new Map<number, Share[]>(),
    groups: new Map<string, Group>(),
  }))
  return (store) => {
    const memory = memoryOf(store)
    const { shares, groups } = memory
    const revision = latestRevision(store)
    const sessionKeys = memory.revision === null ? undefined : sessionsDerivedSince(store, memory.revision)
    const sessions = chooseSessions(store, { sessionKeys })
    const sharesOf = findShares(store, sessions)
    for (const key of sessionKeys ?? []) {
      for (const { name, size } of shares.get(key) ?? []) {
        const group = name === null ? undefined : groups.get(name)
        if (!group) continue
        group.size -= size
        group.sessionKeys.delete(key)
      }
      shares.delete(key)
    }
    for (const session of sessions) {
      const own = sharesOf(session)
      shares.set(session.key, own)
      for (const { name, size } of own) {
        if (name === null) continue
        const group = groups.get(name) ?? { name, size: 0, sessionKeys: new Set() }
        groups.set(name, group)
        group.size += size
        group.sessionKeys.add(session.key)
      }
    }
    for (const [name, group] of groups) if (group.sessionKeys.size === 0) groups.delete(name)
    memory.revision = revision
    return [...groups.values()].sort((a, b) => b.size - a.size || compareText(a.name, b.name))
  }
}

const projectsOf = runningGroups(() => ({ projectKey }) => [{ name: projectKey, size: 1 }])
const agentsOf = runningGroups(() => ({ agent }) => [{ name: agent, size: 1 }])
const modelsOf = runningGroups((store, sessions) => {
  const sums = sumsOf(store, sessions)
  return (session) =>
    (sums(session) ?? []).map(({ model, requestCount }) => ({ name: model, size: requestCount }))
})

export function queryProjects(store: Store): { projectKey: string; project: string; sessionCount: number }[] {
  const groups = projectsOf(store)
  const sessionKeys = groups.flatMap((group) => group.sessionKeys.values().next().value ?? [])
  const spellings = new Map(
    chooseSessions(store, { sessionKeys }).map((row) => [row.projectKey, row.project]),
  )
  return groups.map(({ name, size }) => ({
    projectKey: name,
    project: spellings.get(name) ?? name,
    sessionCount: size,
  }))
}

export function queryModels(store: Store): { model: string; requestCount: number }[] {
  return modelsOf(store).map(({ name, size }) => ({ model: name, requestCount: size }))
}

export function queryAgents(store: Store): { agent: string; sessionCount: number }[] {
  return agentsOf(store).map(({ name, size }) => ({ agent: name, sessionCount: size }))
}
