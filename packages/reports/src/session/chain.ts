import type { SessionChain } from '@tidemark/contract/pages/chains'
import type { SessionParams } from '@tidemark/contract/pages/common'
import { findSession } from '@tidemark/store/sightings'
import { loadChainLinks } from '../comparison/chain-links.ts'
import type { Context } from '../context.ts'
import { toInstant } from '../dates.ts'
import { noSuchSession } from '../open-session.ts'

export function viewChain(context: Context, { agent, sessionId }: SessionParams): SessionChain {
  const ref = findSession(context.store, agent, sessionId)
  if (!ref) throw noSuchSession(sessionId)
  const { chains, continuations, clearedAfter } = loadChainLinks(context.store)
  const members = chains.get(ref.key)?.members ?? []
  const indexes = new Map(members.map(({ key }, index) => [key, index]))
  const cleared = [...clearedAfter].find(([{ key }]) => key === ref.key)?.[1]
  return {
    members: members.map((member) => {
      const link = continuations.get(member)
      return {
        agent: member.agent,
        sessionId: member.sessionId,
        title: member.title,
        startedAt: toInstant(member.startedAtMs),
        requestCount: member.mainRequestCount,
        roundCount: member.mainRoundCount,
        outcome: member.outcome,
        link: link
          ? { kind: link.kind, earlierIndex: link.earlier && (indexes.get(link.earlier.key) ?? null) }
          : null,
      }
    }),
    clearedAfter: cleared
      ? { agent: cleared.agent, sessionId: cleared.sessionId, title: cleared.title }
      : null,
  }
}
