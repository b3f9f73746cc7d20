/** The projects, models and agents that can be filtered by. */
import { compareText } from '@tidemark/analysis/lists'
import type { Store } from './open.ts'
import { queryUsage } from './queries.ts'
import { chooseSessions } from './roster.ts'

/** The largest groups first. Rows without a name are left out. */
function rank<Row>(
  rows: Row[],
  nameOf: (row: Row) => string | null,
  sizeOf: (row: Row) => number,
): [string, number][] {
  const sizes = new Map<string, number>()
  for (const row of rows) {
    const name = nameOf(row)
    if (name !== null) sizes.set(name, (sizes.get(name) ?? 0) + sizeOf(row))
  }
  return [...sizes].sort(([aName, aSize], [bName, bSize]) => bSize - aSize || compareText(aName, bName))
}

export function queryProjects(store: Store): { projectKey: string; project: string; sessionCount: number }[] {
  const sessions = chooseSessions(store, {})
  const spellings = new Map(sessions.map(({ projectKey, project }) => [projectKey, project]))
  return rank(
    sessions,
    ({ projectKey }) => projectKey,
    () => 1,
  ).map(([projectKey, sessionCount]) => ({
    projectKey,
    project: spellings.get(projectKey) ?? projectKey,
    sessionCount,
  }))
}

export function queryModels(store: Store): { model: string; requestCount: number }[] {
  return rank(
    queryUsage(store, {}),
    ({ model }) => model,
    ({ requestCount }) => requestCount,
  ).map(([model, requestCount]) => ({ model, requestCount }))
}

export function queryAgents(store: Store): { agent: string; sessionCount: number }[] {
  return rank(
    chooseSessions(store, {}),
    ({ agent }) => agent,
    () => 1,
  ).map(([agent, sessionCount]) => ({ agent, sessionCount }))
}
