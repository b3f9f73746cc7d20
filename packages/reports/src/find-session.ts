/** From what a user types for SESSION to one session. */
import { sortBy } from '@tidemark/analysis/lists'
import { projectKey } from '@tidemark/analysis/sessions'
import { foldCase } from '@tidemark/analysis/summary'
import { isInside } from '@tidemark/analysis/text/shell'
import type { Filter } from '@tidemark/contract/v1/filter'
import { querySessions, type StoredSession } from '@tidemark/store/queries'
import type { Context } from './context.ts'
import { BadQuery, NotFound } from './errors.ts'
import { toScope } from './scope.ts'

const LISTED_COUNT = 5

function byPrefix(sessions: StoredSession[], typed: string): StoredSession {
  // People also paste the name of the transcript's file.
  const wanted = foldCase(typed.trim()).replace(/(?<=.)\.jsonl$/, '')
  const exact = sessions.filter(({ sessionId }) => foldCase(sessionId) === wanted)
  const [found, ...others] =
    exact.length > 0 ? exact : sessions.filter(({ sessionId }) => foldCase(sessionId).startsWith(wanted))
  if (!found)
    throw new NotFound(`No session's id starts with "${typed}". "tidemark export sessions" lists them.`)
  if (others.length === 0) return found
  const listed = [found, ...others]
    .slice(0, LISTED_COUNT)
    .map(({ sessionId, agent }) => `${sessionId} (${agent})`)
  throw new BadQuery(
    `"${typed}" fits ${others.length + 1} sessions, such as ${listed.join(', ')}. Give more of the id, or --agent.`,
  )
}

/** Those of the nearest folder, from this one upwards, that has any. The latest is first. */
export function sessionsIn(sessions: StoredSession[], folder: string | null): StoredSession[] {
  const key = folder && projectKey(folder)
  const latest = sortBy(
    sessions.filter(({ mainRequestCount }) => mainRequestCount > 0),
    ({ endedAtMs }) => endedAtMs,
    'desc',
  )
  if (key === null) return latest
  const around = latest.filter((session) => session.projectKey !== null && isInside(key, session.projectKey))
  const [nearest] = sortBy(around, (session) => session.projectKey?.length ?? null, 'desc')
  return around.filter((session) => session.projectKey === nearest?.projectKey)
}

function latestIn(sessions: StoredSession[], folder: string | null): StoredSession {
  const [found] = sessionsIn(sessions, folder)
  if (found) return found
  throw new NotFound(
    `No session ${folder === null ? 'fits these filters' : `has run in ${folder}`}. Name one by its id.`,
  )
}

/** With no `session`, the latest of `folder`, or of the project in the filter. */
export function findSession(
  context: Context,
  query: Filter & { session?: string; folder?: string },
): StoredSession {
  const sessions = querySessions(context.store, toScope(context, query))
  return query.session?.trim()
    ? byPrefix(sessions, query.session)
    : latestIn(sessions, query.project ? null : (query.folder ?? null))
}
