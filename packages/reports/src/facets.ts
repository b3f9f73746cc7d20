import { sumOf } from '@tidemark/analysis/lists'
import { foldersOf } from '@tidemark/analysis/sessions'
import type { Facets } from '@tidemark/contract/pages/status'
import { countByAgent, hasPulledSessions, queryModels } from '@tidemark/store/queries'
import { readerFor } from '@tidemark/transcripts'
import type { Context } from './context.ts'
import { listNames } from './machines.ts'
import { listProjects } from './projects.ts'

export function facets(context: Context): Facets {
  const { store } = context
  const agents = countByAgent(store)
  return {
    sessionCount: sumOf(agents, ({ sessionCount }) => sessionCount),
    hasAutomated: countByAgent(store, { isAutomated: true }).length > 0,
    agents: agents.map(({ agent, sessionCount }) => ({ agent, sessionCount, name: readerFor(agent).name })),
    projects: listProjects(context).map((each) => ({
      project: each.id,
      label: each.label,
      folders: foldersOf(each),
      sessionCount: each.sessionCount,
    })),
    models: queryModels(store),
    isPooled: hasPulledSessions(store),
    machines: listNames(context, 'machine'),
    people: listNames(context, 'person'),
  }
}
