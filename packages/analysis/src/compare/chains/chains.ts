import { OUTCOMES } from '@tidemark/contract/v1/enums'
import type { GroupSession } from '../cohorts/groups.ts'
import type { Links } from './link.ts'

export type Chain<Member> = {
  /** In order of their start. */
  members: Member[]
  /** Its first member continues a session that is not known. */
  isStartMissing: boolean
}

/** The chain of every session that is in one. Members share one object. */
export function gatherChains<Member>({ continuations }: Links<Member>): Map<Member, Chain<Member>> {
  const chains = new Map<Member, Chain<Member>>()
  for (const [session, { earlier }] of continuations) {
    const chain =
      earlier === null
        ? { members: [], isStartMissing: true }
        : (chains.get(earlier) ?? { members: [earlier], isStartMissing: false })
    chain.members.push(session)
    chains.set(session, chain)
    if (earlier !== null) chains.set(earlier, chain)
  }
  return chains
}

/** A piece of work is as long as all its sessions, and got as far as the furthest. */
export function joinWork(sessions: readonly GroupSession[]): GroupSession {
  return {
    requestCount: sessions.reduce((sum, { requestCount }) => sum + requestCount, 0),
    outcome: OUTCOMES.findLast((rung) => sessions.some(({ outcome }) => outcome === rung)) ?? 'none',
  }
}
