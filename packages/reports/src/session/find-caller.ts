/** Which session an MCP server's caller is. It is never guessed from which one wrote last. */
import { CHAIN_CLUES, loadFinding } from '@tidemark/store/findings'
import { querySessions, type StoredSession } from '@tidemark/store/queries'
import type { Context } from '../context.ts'
import { toInstant } from '../dates.ts'
import { NotFound } from '../errors.ts'
import { sessionsIn } from '../find-session.ts'
import { onThisMachine } from '../machines.ts'

const LISTED_COUNT = 8

/** `startedForId` is the session for which the client started the server. */
export type CallerClues = { folder: string; startedForId: string | undefined }

/** The client keeps its servers through `/clear`, and they are not told of the new session. */
function mayBeCleared({ store }: Context, session: StoredSession, all: StoredSession[]): boolean {
  return all.some(
    (other) =>
      other !== session &&
      other.projectKey === session.projectKey &&
      (other.startedAtMs ?? 0) >= (session.endedAtMs ?? 0) &&
      loadFinding(store, CHAIN_CLUES, other.key)?.opening?.cleared !== undefined,
  )
}

export function findCaller(context: Context, { folder, startedForId }: CallerClues): string {
  const all = querySessions(context.store, onThisMachine(context, {}))
  const named = all.find(({ sessionId }) => sessionId === startedForId)
  if (named && !mayBeCleared(context, named, all)) return named.sessionId
  const candidates = sessionsIn(all, folder)
  const [only] = candidates
  if (!only) throw new NotFound(`No session has run in ${folder}. Name one by its id.`)
  if (candidates.length === 1 && startedForId === undefined) return only.sessionId
  const lines = candidates
    .slice(0, LISTED_COUNT)
    .map(
      ({ sessionId, agent, title, endedAtMs }) =>
        `- ${JSON.stringify({ session: sessionId, agent, title, lastActive: toInstant(endedAtMs) })}`,
    )
  throw new NotFound(
    [
      'Tidemark cannot tell which session is asking. If yours is one of these, call again with its `session`:',
      ...lines,
    ].join('\n'),
  )
}
