import type { Facets } from '@tidemark/contract/pages/status'
import { chooseSessions, queryAgents, queryModels } from '@tidemark/store/queries'
import { readerFor } from '@tidemark/transcripts'
import type { Context } from './context.ts'
import { sumOf } from './lists.ts'
import { foldersOf, listProjects } from './projects.ts'

export function facets(context: Context): Facets {
  const { store } = context
  const agents = queryAgents(store).map((row) => ({ ...row, name: readerFor(row.agent).name }))
  return {
    sessionCount: sumOf(agents, ({ sessionCount }) => sessionCount),
    hasAutomated: chooseSessions(store, { isAutomated: true }).length > 0,
    agents,
    projects: listProjects(context).map((each) => ({
      project: each.id,
      label: each.label,
      folders: foldersOf(each),
      sessionCount: each.sessionCount,
    })),
    models: queryModels(store),
  }
}
