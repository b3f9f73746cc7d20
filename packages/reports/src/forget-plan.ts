/** What `tidemark forget` would erase, and what would still hold its text. */
import { isInside } from '@tidemark/analysis/shell'
import { queryProjects } from '@tidemark/store/facets'
import { findRelatives } from '@tidemark/store/forget'
import type { SessionRef } from '@tidemark/store/load-session'
import { listHoldings } from '@tidemark/store/purge'
import { querySessions, type StoredSession } from '@tidemark/store/queries'
import type { Context } from './context.ts'
import { BadQuery, NotFound } from './errors.ts'
import { findSession } from './session/find-session.ts'
import { toScope } from './scope.ts'

export type ForgetPlan = {
  sessions: StoredSession[]
  project: { projectKey: string; project: string } | null
  /** The agents' files that the sessions were read from, whether or not they still exist. */
  transcriptPaths: string[]
  /** Forks and originals, which hold some of the same conversation. */
  relatives: SessionRef[]
  /** Folders inside the project that are projects of their own. */
  innerProjects: string[]
}

function findProject(context: Context, typed: string): NonNullable<ForgetPlan['project']> {
  const { projectKeys } = toScope(context, { project: typed })
  const [found, ...others] = queryProjects(context.store).filter(({ projectKey }) =>
    projectKeys?.includes(projectKey),
  )
  if (!found) throw new NotFound(`No project matches "${typed}". "tidemark export sessions" lists them.`)
  if (others.length === 0) return found
  const listed = [found, ...others].map(({ project }) => `\n  ${project}`).join('')
  throw new BadQuery(`"${typed}" fits ${others.length + 1} projects. Give one whole folder:${listed}`)
}

export function planForget(
  context: Context,
  query: { session?: string; project?: string; agent?: string },
): ForgetPlan {
  const { store } = context
  const project = query.project ? findProject(context, query.project) : null
  const sessions = project
    ? querySessions(store, { projectKeys: [project.projectKey] })
    : [findSession(context, query)]
  const keys = new Set(sessions.map(({ key }) => key))
  const paths = listHoldings(store).flatMap(({ sessionKey, path }) => (keys.has(sessionKey) ? [path] : []))
  const isInner = ({ projectKey }: { projectKey: string }): boolean =>
    project !== null && projectKey !== project.projectKey && isInside(projectKey, project.projectKey)
  return {
    sessions,
    project,
    transcriptPaths: [...new Set(paths)].sort(),
    relatives: findRelatives(store, sessions),
    innerProjects: queryProjects(store)
      .filter(isInner)
      .map((inner) => inner.project),
  }
}
