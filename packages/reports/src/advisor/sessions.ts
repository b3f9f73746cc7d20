import { querySessions, type Scope, type StoredSession } from '@tidemark/store/queries'
import type { Context } from '../context.ts'

/** The latest first. */
export function listAdvisedSessions({ store }: Context, scope: Scope): StoredSession[] {
  return querySessions(store, scope)
    .filter(({ mainRequestCount }) => mainRequestCount > 0)
    .sort((a, b) => (b.endedAtMs ?? 0) - (a.endedAtMs ?? 0) || (a.sessionId < b.sessionId ? -1 : 1))
}
