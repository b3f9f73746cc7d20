/** What each request after a round no longer carried, and what it carried because it was read again. In tokens. */

import type { Charge } from '@tidemark/transcripts/events'
import {
  contextTier,
  isPricedAlike,
  type Lane,
  type LaneRequest,
  pricingOf,
  type Round,
  type Session,
} from '../sessions/index.ts'
import { type Attribution, type FileRead, readsOf } from '../window/index.ts'
import { type Cache, cachesOf, imagineUsage, lostTokensOf } from './cache.ts'
import { fullContext } from './round-bill.ts'
import { type FindWindowTokens, windowTokensByModel } from './window-size.ts'

/** Consecutive requests that are alike in all that the payback depends on. `contextTokens` is their tier. */
export type Stretch = Omit<Charge, 'usage'> & {
  requestCount: number
  cache: Cache
  isMiss: boolean
  /** The window could still have held what the round dropped, so that not sending it is a saving. */
  hasRoom: boolean
  /** Re-read tokens that each of these requests sent for the first time, and that each sent again. */
  enteringTokens: number
  carriedTokens: number
}

export type Aftermath = {
  lane: string
  roundNumber: number
  droppedTokens: number
  windowTokens: number
  /** The first request that would not have fitted in the window without the round. The first after it is 1. */
  fullAtRequests: number | null
  /** How far above its lane's baseline the context stood after the round. */
  retainedTokens: number
  /** The cache in force after the round's first request. */
  cache: Cache
  rereadFileCount: number
  rereadTokens: number
  /** The requests up to the next round, from the second on, since the rebuild prices the first. */
  stretches: Stretch[]
}

/** The least that a lane has had to send: its first context, unless a round brought it lower. */
export function baselineOf({ requests, rounds }: Lane): number {
  return rounds.reduce(
    (least, { after }) => Math.min(least, after?.contextTokens ?? least),
    requests[0]?.contextTokens ?? 0,
  )
}

function tokensByRequest(reads: FileRead[], { holdingOf }: Attribution): Map<number, number> {
  const entering = new Map<number, number>()
  for (const { result, resultShare } of reads) {
    const holding = holdingOf.get(result)
    if (!holding) continue
    const { requestIndex, tokens } = holding
    entering.set(requestIndex, (entering.get(requestIndex) ?? 0) + Math.round(tokens * resultShare))
  }
  return entering
}

function extend(stretches: Stretch[], next: Stretch): void {
  const last = stretches.at(-1)
  const fields = Object.keys(next) as (keyof Stretch)[]
  if (
    last &&
    isPricedAlike(last, next) &&
    fields.every((field) => field === 'requestCount' || last[field] === next[field])
  )
    last.requestCount++
  else stretches.push(next)
}

/** The requests between a round and the next one. */
export function requestsAfter({ requests, rounds }: Lane, round: Round): LaneRequest[] {
  return requests.slice(round.requestsBefore, rounds[round.roundNumber]?.requestsBefore)
}

/** One aftermath for each round that has a request on both sides. The lane must be loaded with its items. */
function traceAftermaths(session: Session, lane: Lane, findWindow: FindWindowTokens): Aftermath[] {
  if (lane.rounds.length === 0) return []
  const { reacquired, attribution } = readsOf(session, lane)
  const [caches, lostTokens] = [cachesOf(lane.requests), lostTokensOf(lane.requests)]
  const baselineTokens = baselineOf(lane)
  const windowOf = windowTokensByModel(lane, session.metadata, findWindow)

  return lane.rounds.flatMap((round) => {
    const { before, after, roundNumber } = round
    // A fork's lane can open with a round, and then does not show what was read before it.
    if (!before || !after || round.requestsBefore === 0) return []
    const reads = reacquired.get(round) ?? []
    const entering = tokensByRequest(reads, attribution)
    const droppedTokens = fullContext({ round, before }) - after.contextTokens
    const requests = requestsAfter(lane, round)
    const windowTokens = windowOf(after.model)
    const fullIndex = requests.findIndex(({ contextTokens }) => contextTokens + droppedTokens > windowTokens)
    const stretches: Stretch[] = []
    let carriedTokens = 0
    for (const [offset, request] of requests.slice(1).entries()) {
      const index = round.requestsBefore + 1 + offset
      const enteringTokens = entering.get(index) ?? 0
      extend(stretches, {
        requestCount: 1,
        ...pricingOf(request),
        contextTokens: contextTier(request.contextTokens),
        cache: caches[index] ?? 'none',
        isMiss: Boolean(lostTokens[index]),
        hasRoom: fullIndex === -1 || 1 + offset < fullIndex,
        enteringTokens,
        carriedTokens,
      })
      carriedTokens += enteringTokens
    }
    return {
      lane: lane.lane,
      roundNumber,
      droppedTokens,
      windowTokens,
      fullAtRequests: fullIndex === -1 ? null : fullIndex + 1,
      retainedTokens: after.contextTokens - baselineTokens,
      cache: caches[round.requestsBefore] ?? 'none',
      rereadFileCount: reads.length,
      rereadTokens: carriedTokens,
      stretches,
    }
  })
}

export function findAftermaths(session: Session, findWindow: FindWindowTokens): Aftermath[] {
  return session.lanes.flatMap((lane) => traceAftermaths(session, lane, findWindow))
}

/** For one request of a stretch: what it did not have to send, and what it sent of the files read again. */
export function chargesPerRequest(
  droppedTokens: number,
  stretch: Stretch,
): { saved: Charge; reread: Charge } {
  const { contextTokens, cache, isMiss, hasRoom, enteringTokens, carriedTokens } = stretch
  const charge = (oldTokens: number, newTokens: number): Charge => ({
    ...pricingOf(stretch),
    contextTokens,
    usage: imagineUsage(cache, oldTokens + newTokens, isMiss ? 0 : oldTokens),
  })
  return { saved: charge(hasRoom ? droppedTokens : 0, 0), reread: charge(carriedTokens, enteringTokens) }
}
