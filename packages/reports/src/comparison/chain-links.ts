/** The links between all sessions of the index. They ignore the filters, which can cut a chain in two. */
import { type Chain, gatherChains, type Links, linkSessions } from '@tidemark/analysis/compare'
import type { Store } from '@tidemark/store/database'
import { CHAIN_CLUES } from '@tidemark/store/findings'
import { queryChainCandidates, queryFindings, type SessionWith } from '@tidemark/store/queries'

const FIELDS = [
  'agent',
  'sessionId',
  'title',
  'projectKey',
  'startedAtMs',
  'endedAtMs',
  'mainRequestCount',
  'mainRoundCount',
  'outcome',
] as const
type Member = SessionWith<(typeof FIELDS)[number]>

export type ChainLinks = Links<Member> & {
  /** By the key of each member. */
  chains: Map<number, Chain<Member>>
  /** The sessions that carry on another's work. They start from a digest of it, so they are no clean control. */
  continuationKeys: Set<number>
}

export function loadChainLinks(store: Store): ChainLinks {
  const clues = queryFindings(store, CHAIN_CLUES, {})
  const wanted = { keys: [] as number[], sessionIds: [] as string[], clearedKeys: [] as number[] }
  for (const [key, { opening = {}, legacy = {} }] of clues) {
    if (Object.keys(opening).length === 0 && !legacy.planIds && !legacy.noteNames) continue
    wanted.keys.push(key)
    wanted.sessionIds.push(...(opening.namedIds ?? []), opening.namedTranscriptId ?? '')
    if (opening.cleared) wanted.clearedKeys.push(key)
  }
  const found = linkSessions(queryChainCandidates(store, wanted, FIELDS), ({ key }) => clues.get(key) ?? {})
  return {
    ...found,
    chains: new Map([...gatherChains(found)].map(([{ key }, chain]) => [key, chain])),
    continuationKeys: new Set([...found.continuations.keys()].map(({ key }) => key)),
  }
}
