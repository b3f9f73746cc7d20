import {
  hasPulledSessions,
  queryModels,
  querySessions,
  type Scope,
  type StoredSession,
  sumUsageBy,
} from '@tidemark/store/queries'
import type { Context } from '../context.ts'
import { onThisMachine } from '../machines.ts'

/** This machine's, since the advisor needs their text and goes by its settings. The latest first. */
export function listAdvisedSessions({ store }: Context, scope: Scope): StoredSession[] {
  return querySessions(store, onThisMachine({ store }, scope))
    .filter(({ mainRequestCount }) => mainRequestCount > 0)
    .sort((a, b) => (b.endedAtMs ?? 0) - (a.endedAtMs ?? 0) || (a.sessionId < b.sessionId ? -1 : 1))
}

/** The models that this machine has used with an agent, the most used first. */
export function listOwnModels(context: Context, agent: string): string[] {
  if (!hasPulledSessions(context.store)) return queryModels(context.store, agent).map(({ model }) => model)
  return [...sumUsageBy(context, { agent, isHere: true }, 'model')]
    .sort(([, a], [, b]) => b.requestCount - a.requestCount)
    .flatMap(([model, { chargeCount }]) => (model !== null && chargeCount > 0 ? model : []))
}
