import type { SessionChain } from '@tidemark/contract/pages/chains'
import type { SessionParams } from '@tidemark/contract/pages/common'
import { loadChainLinks } from '../comparison/chain-links.ts'
import type { Context } from '../context.ts'
import { toInstant } from '../dates.ts'
import { findKey } from '../open-session.ts'

export function viewChain(context: Context, params: SessionParams): SessionChain {
  const ownKey = findKey(context, params)
  const { chains, continuations, clearedAfter } = loadChainLinks(context.store)
  const members = chains.get(ownKey)?.members ?? []
  const indexes = new Map(members.map(({ key }, index) => [key, index]))
  return {
    members: members.map((member) => {
      const link = continuations.get(member)
      return {
        ...member,
        startedAt: toInstant(member.startedAtMs),
        requestCount: member.mainRequestCount,
        roundCount: member.mainRoundCount,
        link: link
          ? { kind: link.kind, earlierIndex: link.earlier && (indexes.get(link.earlier.key) ?? null) }
          : null,
      }
    }),
    clearedAfter: [...clearedAfter].find(([{ key }]) => key === ownKey)?.[1] ?? null,
  }
}
