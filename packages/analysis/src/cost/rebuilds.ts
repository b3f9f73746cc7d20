/** Every request that had to send again what the cache had held, and why. */

import type { RebuildCause } from '@tidemark/contract/v1/enums'
import type { Charge, Usage } from '@tidemark/transcripts/events'
import { contextTier, type Lane, NO_USAGE, pricingOf, type Session } from '../sessions/index.ts'
import { type Cache, cachesOf, imagineUsage, lostTokensOf } from './cache.ts'
import { type Money, priceCharge, subtractMoney } from './money.ts'
import type { PriceBook } from './prices/index.ts'
import { explainMisses } from './rebuild-causes.ts'

/** `contextTokens` is the request's price tier. */
export type Rebuild = Omit<Charge, 'usage'> & {
  lane: string
  requestIndex: number
  atMs: number | null
  cause: RebuildCause
  /** The time since the request before. */
  gapMs: number | null
  cache: Cache
  lostTokens: number
  /** The part of `lostTokens` that was written to the cache again. The rest was plain input. */
  writtenTokens: number
}

function findInLane(lane: Lane): Rebuild[] {
  const { requests } = lane
  const caches = cachesOf(requests)
  let explain: ReturnType<typeof explainMisses> | undefined
  return lostTokensOf(requests).flatMap((lostTokens, requestIndex) => {
    const [previous, request] = [requests[requestIndex - 1], requests[requestIndex]]
    if (lostTokens === 0 || !previous || !request || request.isInherited) return []
    explain ??= explainMisses(lane)
    const { atMs, usage, contextTokens } = request
    const gapMs = atMs === null || previous.atMs === null ? null : atMs - previous.atMs
    return {
      lane: lane.lane,
      requestIndex,
      atMs,
      ...pricingOf(request),
      contextTokens: contextTier(contextTokens),
      cause: explain({ requestIndex, request, previous, gapMs, cache: caches[requestIndex - 1] ?? 'none' }),
      gapMs,
      cache: caches[requestIndex] ?? 'none',
      lostTokens,
      writtenTokens: Math.min(lostTokens, usage.cacheWriteTokens),
    }
  })
}

/** The session's own rebuilds, in every lane. The lanes must be loaded with their items. */
export function findRebuilds({ lanes }: Session): Rebuild[] {
  return lanes.flatMap(findInLane)
}

/** A rebuild costs what the lost tokens were charged, less what reading them from the cache would have. */
export function priceRebuildUsd(prices: PriceBook, rebuild: Rebuild): number | null {
  const { atMs, contextTokens, cache, lostTokens, writtenTokens } = rebuild
  const price = (usage: Usage): Money =>
    priceCharge(prices, { ...pricingOf(rebuild), contextTokens, usage }, atMs)
  const paid = price({ ...imagineUsage(cache, writtenTokens, 0), inputTokens: lostTokens - writtenTokens })
  const { usd } = subtractMoney(paid, price({ ...NO_USAGE, cacheReadTokens: lostTokens }))
  return usd && Math.max(0, usd)
}
