/** The links between all sessions of the index. They ignore the filters, which can cut a chain in two. */
import { type Chain, gatherChains, type Links, linkSessions } from '@tidemark/analysis/compare'
import type { Store } from '@tidemark/store/database'
import { latestRevision } from '@tidemark/store/derived'
import { CHAIN_CLUES } from '@tidemark/store/findings'
import { queryFindings, querySessions, type StoredSession } from '@tidemark/store/queries'
import { createMemory } from '../remember.ts'

type ChainLinks = Links<StoredSession> & {
  /** By the key of each member. */
  chains: Map<number, Chain<StoredSession>>
  /** The sessions that carry on another's work. They start from a digest of it, so they are no clean control. */
  continuationKeys: Set<number>
}

/** One page asks for the links several times over. */
const remember = createMemory<ChainLinks>(1)

export function loadChainLinks(store: Store): ChainLinks {
  return remember(store, [latestRevision(store)], () => {
    // A session with no request did no work to continue, and continued none.
    const sessions = querySessions(store, {}).filter(({ mainRequestCount }) => mainRequestCount > 0)
    const clues = queryFindings(store, CHAIN_CLUES, {})
    const found = linkSessions(sessions, ({ key }) => clues.get(key) ?? {})
    return {
      ...found,
      chains: new Map([...gatherChains(found)].map(([{ key }, chain]) => [key, chain])),
      continuationKeys: new Set([...found.continuations.keys()].map(({ key }) => key)),
    }
  })
}
