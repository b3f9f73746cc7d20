/** From what a user types for SESSION to one session. */
import { sortBy } from '@tidemark/analysis/lists'
import { projectKey } from '@tidemark/analysis/sessions'
import { foldCase } from '@tidemark/analysis/summary'
import { isInside } from '@tidemark/analysis/text/shell'
import type { Filter } from '@tidemark/contract/v1/filter'
import { querySessions, type StoredSession } from '@tidemark/store/queries'
import { toOpaqueKey } from '@tidemark/transcripts/opaque-key'
import type { Context } from './context.ts'
import { BadQuery, NotFound } from './errors.ts'
import { explainTextElsewhere, onThisMachine } from './machines.ts'
import { toScope } from './scope.ts'

const LISTED_COUNT = 5

function byPrefix(sessions: StoredSession[], typed: string): StoredSession | undefined {
  // People also paste the name of the transcript's file.
  const wanted = foldCase(typed.trim()).replace(/(?<=.)\.jsonl$/, '')
  const opaqueId = toOpaqueKey(typed.trim())
  const exact = sessions.filter(({ sessionId }) => foldCase(sessionId) === wanted || sessionId === opaqueId)
  const [found, ...others] =
    exact.length > 0 ? exact : sessions.filter(({ sessionId }) => foldCase(sessionId).startsWith(wanted))
  if (!found || others.length === 0) return found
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
    `No session ${folder === null ? 'on this machine fits these filters' : `has run in ${folder}`}. Name one by its id.`,
  )
}

type SessionQuery = Filter & { session?: string; folder?: string }

/** With no `session`, this machine's latest in `folder`, or in the project of the filter. Its own ids come first too. */
export function findSession(context: Context, query: SessionQuery): StoredSession {
  const scope = toScope(context, query)
  const here = querySessions(context.store, onThisMachine(context, scope))
  const typed = query.session
  if (!typed?.trim()) return latestIn(here, query.project ? null : (query.folder ?? null))
  const found = byPrefix(here, typed) ?? byPrefix(querySessions(context.store, scope), typed)
  if (found) return found
  throw new NotFound(`No session's id starts with "${typed}". "tidemark export sessions" lists them.`)
}

/** For a question that only a session's text can answer. */
export function findSessionWithText(context: Context, query: SessionQuery): StoredSession {
  const found = findSession(context, query)
  if (!found.isHere) throw new NotFound(explainTextElsewhere(context, found.machineId))
  return found
}
