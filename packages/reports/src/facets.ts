import type { Facets } from '@tidemark/contract/status'
import { queryAgents, queryModels, queryProjects } from '@tidemark/store/facets'
import { readerFor } from '@tidemark/transcripts'
import type { Context } from './context.ts'
import { sumOf } from './lists.ts'

export function facets({ store }: Context): Facets {
  const agents = queryAgents(store).map((row) => ({ ...row, name: readerFor(row.agent).name }))
  return {
    sessionCount: sumOf(agents, ({ sessionCount }) => sessionCount),
    agents,
    projects: queryProjects(store).map(({ project, sessionCount }) => ({ project, sessionCount })),
    models: queryModels(store),
  }
}
