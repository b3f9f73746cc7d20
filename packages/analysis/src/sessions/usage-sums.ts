import type { Charge, Usage } from '@tidemark/transcripts/events'
import { isRequest } from './metering.ts'
import { contextTier } from './price-tiers.ts'
import type { Request } from './session.ts'
import { addUsage, chargesOf, estimateTokens, hasOutputStub, NO_USAGE, pricingOf } from './usage.ts'

/** Every time zone's midnight falls on a quarter hour, so these buckets add up to local days anywhere. */
export const BUCKET_MS = 900_000

export type BilledRequest = Omit<Request, 'type' | 'requestKey' | 'isInherited' | 'isOutputFinal'> & {
  /** The position of its stretch within the session. */
  stretch?: number
}

/** Tokens that share a price: `contextTokens` is their tier, and `atMs` the start of their quarter hour. */
export type UsageSum = Omit<Charge, 'usage'> &
  Usage & {
    atMs: number | null
    stretch: number
    requestCount: number
    runTotalCount: number
    /** Zero for requests that record no usage, which are summed apart. */
    chargeCount: number
    stubRequestCount: number
    /** An estimate of the output that the stubs leave out. */
    missingOutputTokens: number
  }

const NO_COUNTS = {
  requestCount: 0,
  runTotalCount: 0,
  chargeCount: 0,
  stubRequestCount: 0,
  missingOutputTokens: 0,
}

export function startOfBucket(atMs: number): number {
  return atMs - (atMs % BUCKET_MS)
}

export function sumUsage(requests: BilledRequest[]): UsageSum[] {
  const sums = new Map<string, UsageSum>()
  for (const request of requests) {
    const atMs = request.atMs && startOfBucket(request.atMs)
    const { stretch = 0 } = request
    const isMetered = request.usage !== null
    const charges = isMetered ? chargesOf(request) : [{ ...request, usage: NO_USAGE, contextTokens: 0 }]
    charges.forEach((charge, index) => {
      const { model, isFast, priceOption, usage } = charge
      const contextTokens = contextTier(charge.contextTokens)
      const key = `${atMs} ${stretch} ${isMetered} ${contextTokens} ${isFast} ${priceOption ?? ''} ${model}`
      const sum = sums.get(key) ?? {
        atMs,
        stretch,
        ...pricingOf(charge),
        contextTokens,
        ...NO_USAGE,
        ...NO_COUNTS,
      }
      sums.set(key, Object.assign(sum, addUsage(sum, usage)))
      if (isMetered) sum.chargeCount += 1
      if (index > 0) return
      if (isRequest(request)) sum.requestCount += 1
      else sum.runTotalCount += 1
      if (!hasOutputStub(request)) return
      sum.stubRequestCount += 1
      sum.missingOutputTokens += estimateTokens(request.outputChars) - usage.outputTokens
    })
  }
  return [...sums.values()]
}
