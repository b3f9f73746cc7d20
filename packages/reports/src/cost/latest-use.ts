/** The client and the windows that an agent was last used with. */
import { GROWTH, loadFinding } from '@tidemark/store/findings'
import { querySessions, sortSelection } from '@tidemark/store/queries'
import type { Context } from '../context.ts'
import { onThisMachine } from '../machines.ts'
import { readWhatHookWasTold } from '../told-to-hook.ts'

const SESSIONS_LOOKED_AT = 50

export type LatestUse = { clientVersion: string | null; windowsByModel: Map<string | null, number> }

export function findLatestUse(context: Context, agent: string): LatestUse {
  const selection = { scope: onThisMachine(context, { agent }), counted: {}, filter: {} }
  const page = { limit: SESSIONS_LOOKED_AT, offset: 0 }
  const sessionKeys = sortSelection(context, selection, { sort: 'ended', order: 'desc' }, page)
  const ids = new Map(
    querySessions(context.store, { sessionKeys }).map(({ key, sessionId }) => [key, sessionId]),
  )
  const use: LatestUse = { clientVersion: null, windowsByModel: new Map() }
  for (const key of sessionKeys) {
    const growth = loadFinding(context.store, GROWTH, key)
    use.clientVersion ??= growth?.clientVersion ?? null
    const model = growth?.legs.at(-1)?.model ?? null
    if (!growth || use.windowsByModel.has(model)) continue
    const tokens = growth.windowTokens ?? readWhatHookWasTold(context, ids.get(key) ?? '')?.windowTokens
    if (tokens) use.windowsByModel.set(model, tokens)
  }
  return use
}
