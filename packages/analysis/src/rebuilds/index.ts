/** Every request that had to send again what the cache had held, and why. */
import type { Charge } from '@tidemark/transcripts/events'
import { type Cache, cachesOf, imagineUsage, lifetimeMs, lostTokensOf } from '../bill/index.ts'
import type { Lane, Session } from '../sessions/index.ts'
import { contextTier } from '../tiers/index.ts'
import { NO_USAGE } from '../usage/index.ts'

export type RebuildCause = 'compaction' | 'model-switch' | 'idle' | 'shrink' | 'unexplained'

/** `contextTokens` is the request's price tier. */
export type Rebuild = Omit<Charge, 'usage'> & {
  lane: string
  requestIndex: number
  atMs: number | null
  cause: RebuildCause
  /** Since the request before. */
  gapMs: number | null
  cache: Cache
  lostTokens: number
  /** The part of `lostTokens` that was written to the cache again. The rest was plain input. */
  writtenTokens: number
}

const MIN_SHRINK_TOKENS = 2000

function findInLane({ lane, requests, rounds, entries }: Lane): Rebuild[] {
  const caches = cachesOf(requests)
  const afterRound = new Set(rounds.map(({ requestsBefore }) => requestsBefore))
  const afterMicrocompaction = new Set(
    entries.flatMap((entry) =>
      entry.type === 'item' && entry.kind === 'microcompaction' ? entry.requestsBefore : [],
    ),
  )
  return lostTokensOf(requests).flatMap((lostTokens, requestIndex) => {
    const [previous, request] = [requests[requestIndex - 1], requests[requestIndex]]
    if (lostTokens === 0 || !previous || !request || request.isInherited) return []
    const { model, isFast, atMs, usage, contextTokens } = request
    const gapMs = atMs === null || previous.atMs === null ? null : atMs - previous.atMs
    const hasShrunk = previous.contextTokens - contextTokens >= MIN_SHRINK_TOKENS
    // The first that holds wins.
    const candidates: [RebuildCause, boolean][] = [
      ['compaction', afterRound.has(requestIndex)],
      ['model-switch', model !== null && previous.model !== null && model !== previous.model],
      ['idle', gapMs !== null && gapMs > lifetimeMs(caches[requestIndex - 1] ?? 'none', previous.model)],
      ['shrink', hasShrunk || afterMicrocompaction.has(requestIndex)],
    ]
    return {
      lane,
      requestIndex,
      atMs,
      model,
      isFast,
      contextTokens: contextTier(contextTokens),
      cause: candidates.find(([, holds]) => holds)?.[0] ?? 'unexplained',
      gapMs,
      cache: caches[requestIndex] ?? 'none',
      lostTokens,
      writtenTokens: Math.min(lostTokens, usage.cacheWriteTokens),
    }
  })
}

/** The session's own, in every lane. Microcompactions are known only from a lane's items. */
export function findRebuilds({ lanes }: Session): Rebuild[] {
  return lanes.flatMap(findInLane)
}

/** A rebuild costs what the lost tokens were charged, less what reading them from the cache would have. */
export function rebuildCharges(rebuild: Rebuild): { paid: Charge; cached: Charge } {
  const { model, isFast, contextTokens, cache, lostTokens, writtenTokens } = rebuild
  const call = { model, isFast, contextTokens }
  return {
    paid: {
      ...call,
      usage: { ...imagineUsage(cache, writtenTokens, 0), inputTokens: lostTokens - writtenTokens },
    },
    cached: { ...call, usage: { ...NO_USAGE, cacheReadTokens: lostTokens } },
  }
}
