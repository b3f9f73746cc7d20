/** The prompt cache, as far as a transcript shows it. */
import type { Charge, Usage } from '@tidemark/transcripts/events'
import { type LaneRequest, NO_USAGE, pricingOf } from '../sessions/index.ts'
import { isModelAtLeast } from './prices/index.ts'

const FIVE_MINUTES_MS = 300_000
const HALF_HOUR_MS = 1_800_000
const ONE_HOUR_MS = 3_600_000

/**
 * `none` is for a lane that shows no caching at all, where every request pays in full. An `implicit` cache keeps
 * whatever is sent at the input price, and only its reads are recorded.
 */
export type Cache = 'none' | 'implicit' | 'five-minutes' | 'one-hour'

/** OpenAI keeps a cache for at least half an hour from GPT-5.6 on, which its usage does not say. */
export function lifetimeMs(cache: Cache, model: string | null): number {
  if (isModelAtLeast(model, 'gpt', 5, 6)) return HALF_HOUR_MS
  return cache === 'one-hour' ? ONE_HOUR_MS : FIVE_MINUTES_MS
}

function firstCacheOf(requests: LaneRequest[]): Cache {
  if (requests.some(({ usage }) => usage.cacheWriteTokens > 0)) return 'five-minutes'
  return requests.some(({ usage }) => usage.cacheReadTokens > 0) ? 'implicit' : 'none'
}

export function cacheAfter(before: Cache, usage: Usage): Cache {
  if (usage.cacheWriteTokens > 0) return usage.cacheWrite1hTokens > 0 ? 'one-hour' : 'five-minutes'
  return before === 'none' && usage.cacheReadTokens > 0 ? 'implicit' : before
}

/** By request, the cache in force after it: that of the latest write. */
export function cachesOf(requests: LaneRequest[]): Cache[] {
  let cache = firstCacheOf(requests)
  return requests.map(({ usage }) => {
    cache = cacheAfter(cache, usage)
    return cache
  })
}

/** The cache in force after one request, without working out the others. */
export function cacheAt(requests: LaneRequest[], requestIndex: number): Cache {
  for (let index = requestIndex; index >= 0; index--) {
    const usage = requests[index]?.usage
    if (usage?.cacheWriteTokens) return cacheAfter('none', usage)
  }
  return firstCacheOf(requests)
}

/** The usage of sending `sentTokens`, of which the cache holds `cachedTokens` and is given the rest. */
export function imagineUsage(cache: Cache, sentTokens: number, cachedTokens: number): Usage {
  if (cache === 'none') return { ...NO_USAGE, inputTokens: sentTokens }
  if (cache === 'implicit')
    return { ...NO_USAGE, inputTokens: sentTokens - cachedTokens, cacheReadTokens: cachedTokens }
  const cacheWriteTokens = sentTokens - cachedTokens
  const cacheWrite1hTokens = cache === 'one-hour' ? cacheWriteTokens : 0
  return { ...NO_USAGE, cacheReadTokens: cachedTokens, cacheWriteTokens, cacheWrite1hTokens }
}

/** A call that was never recorded or never made: it reads `cachedTokens` of its context and writes the rest. */
export function imagineCall(
  like: LaneRequest,
  cache: Cache,
  contextTokens: number,
  cachedTokens: number,
): Charge {
  return { ...pricingOf(like), usage: imagineUsage(cache, contextTokens, cachedTokens), contextTokens }
}

/** What a request paid to send its context once. A request of several iterations reads it again for each. */
export function inputCharge(request: LaneRequest): Charge {
  const { usage, contextTokens } = request
  const cacheReadTokens = Math.max(0, contextTokens - usage.inputTokens - usage.cacheWriteTokens)
  return { ...pricingOf(request), contextTokens, usage: { ...usage, outputTokens: 0, cacheReadTokens } }
}

/** A smaller loss is no miss: it comes from where the client places its cache breakpoints. */
const MIN_LOST_TOKENS = 2000
const MIN_LOST_SHARE = 0.1

/** By request: what the one before had cached and this one had to send again in full. 0 unless it is a miss. */
export function lostTokensOf(requests: LaneRequest[]): number[] {
  const isImplicit = firstCacheOf(requests) === 'implicit'
  return requests.map((request, index) => {
    const previous = requests[index - 1]
    if (!previous) return 0
    const heldTokens = previous.contextTokens - (isImplicit ? 0 : previous.usage.inputTokens)
    const expectedTokens = Math.min(heldTokens, request.contextTokens)
    const lostTokens = expectedTokens - inputCharge(request).usage.cacheReadTokens
    return lostTokens >= Math.max(MIN_LOST_TOKENS, MIN_LOST_SHARE * expectedTokens) ? lostTokens : 0
  })
}
