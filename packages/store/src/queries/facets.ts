/** The models and agents that can be filtered by. Only the sessions that change are counted again. */
import { compareText } from '@tidemark/analysis/lists'
import { perStore, type Store } from '../database/index.ts'
import { catchUp, type Held } from '../derived/index.ts'
import { sumsOf } from './derived-rows.ts'
import { chooseSessions, type StoredSession } from './roster.ts'

/** What one session adds to a group. A share without a name is left out. */
type Share = { name: string | null; size: number }
type Group = { name: string; size: number; sessionKeys: Set<number> }
type Grouping = Held & { shares: Map<number, Share[]>; groups: Map<string, Group> }

function removeSession({ shares, groups }: Grouping, key: number): void {
  for (const { name, size } of shares.get(key) ?? []) {
    const group = name === null ? undefined : groups.get(name)
    if (!group) continue
    group.size -= size
    group.sessionKeys.delete(key)
  }
  shares.delete(key)
}

function addSession({ shares, groups }: Grouping, key: number, own: Share[]): void {
  shares.set(key, own)
  for (const { name, size } of own) {
    if (name === null) continue
    const group = groups.get(name) ?? { name, size: 0, sessionKeys: new Set() }
    groups.set(name, group)
    group.size += size
    group.sessionKeys.add(key)
  }
}

/** Gives the largest groups first. */
function runningGroups(
  findShares: (store: Store, sessions: StoredSession[]) => (session: StoredSession) => Share[],
): (store: Store) => Group[] {
  const groupingOf = perStore((): Grouping => ({ revision: null, shares: new Map(), groups: new Map() }))
  return (store) => {
    const grouping = groupingOf(store)
    const { groups } = grouping
    catchUp(store, grouping, (sessionKeys) => {
      const sessions = chooseSessions(store, { sessionKeys })
      const sharesOf = findShares(store, sessions)
      for (const key of sessionKeys ?? []) removeSession(grouping, key)
      for (const session of sessions) addSession(grouping, session.key, sharesOf(session))
      for (const [name, group] of groups) if (group.sessionKeys.size === 0) groups.delete(name)
    })
    return [...groups.values()].sort((a, b) => b.size - a.size || compareText(a.name, b.name))
  }
}

const agentsOf = runningGroups(() => ({ agent }) => [{ name: agent, size: 1 }])
const modelsOf = runningGroups((store, sessions) => {
  const sums = sumsOf(store, sessions)
  return (session) =>
    (sums(session) ?? []).map(({ model, requestCount }) => ({ name: model, size: requestCount }))
})

export function queryModels(store: Store): { model: string; requestCount: number }[] {
  return modelsOf(store).map(({ name, size }) => ({ model: name, requestCount: size }))
}

export function queryAgents(store: Store): { agent: string; sessionCount: number }[] {
  return agentsOf(store).map(({ name, size }) => ({ agent: name, sessionCount: size }))
}
