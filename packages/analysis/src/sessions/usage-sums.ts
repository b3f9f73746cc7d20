import type { Charge } from '@tidemark/transcripts/events'
import { isRequest } from './metering.ts'
import { contextTier } from './price-tiers.ts'
import type { Request } from './session.ts'
import { addUsage, chargesOf, estimateTokens, hasOutputStub, pricingOf } from './usage.ts'

/** Every time zone's midnight falls on a quarter hour, so these buckets add up to local days anywhere. */
export const BUCKET_MS = 900_000

export type BilledRequest = Omit<Request, 'type' | 'isInherited' | 'isOutputFinal'>

/** Tokens that share a price: `contextTokens` is their tier, and `atMs` the start of their quarter hour. */
export type UsageSum = Charge & {
  atMs: number | null
  requestCount: number
  stubRequestCount: number
  /** An estimate of the output that the stubs leave out. */
  missingOutputTokens: number
}

export function sumUsage(requests: BilledRequest[]): UsageSum[] {
  const sums = new Map<string, UsageSum>()
  for (const request of requests) {
    const atMs = request.atMs === null ? null : request.atMs - (request.atMs % BUCKET_MS)
    chargesOf(request).forEach((charge, index) => {
      const { model, isFast, priceOption, usage } = charge
      const contextTokens = contextTier(charge.contextTokens)
      const key = `${atMs} ${contextTokens} ${isFast} ${priceOption ?? ''} ${model}`
      const sum = sums.get(key)
      const isOwnCharge = index === 0
      const isStub = isOwnCharge && hasOutputStub(request)
      const missingTokens = isStub ? estimateTokens(request.outputChars) - usage.outputTokens : 0
      sums.set(key, {
        atMs,
        ...pricingOf(charge),
        contextTokens,
        usage: sum ? addUsage(sum.usage, usage) : usage,
        requestCount: (sum?.requestCount ?? 0) + Number(isOwnCharge && isRequest(request)),
        stubRequestCount: (sum?.stubRequestCount ?? 0) + Number(isStub),
        missingOutputTokens: (sum?.missingOutputTokens ?? 0) + missingTokens,
      })
    })
  }
  return [...sums.values()]
}
