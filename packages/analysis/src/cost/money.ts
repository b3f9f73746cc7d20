/** Where tokens become dollars. An unpriced part is left out and flagged, never counted as free. */
import type { Money } from '@tidemark/contract/pages/common'
import type { Charge, Usage } from '@tidemark/transcripts/events'
import { addUsage, chargesOf, type Request, totalTokens } from '../sessions/index.ts'
import type { PriceBook } from './prices/index.ts'

export type { Money }

export const UNKNOWN_MONEY: Money = { usd: null, isEstimated: false, isPartial: true }
export const NO_MONEY: Money = { usd: 0, isEstimated: false, isPartial: false }

/** Dollars are kept to this many parts, far below any price, which drops the noise of binary fractions. */
export const PARTS_PER_USD = 1e10

/** The signed sum of what is known, so that any grouping gives the same total. Unknown parts alone never make $0. */
export function sumMoney(parts: Money[]): Money {
  const sum = parts.reduce((total, part) => total + (part.usd ?? 0), 0)
  const usd = Math.round(sum * PARTS_PER_USD) / PARTS_PER_USD || 0
  const isPartial = parts.some((part) => part.isPartial)
  return {
    usd: isPartial && usd === 0 ? null : usd,
    isEstimated: parts.some((part) => part.isEstimated),
    isPartial,
  }
}

export function recordedUsd(usd: number, isPartial = false): Money {
  return sumMoney([{ usd, isEstimated: false, isPartial }])
}

export function estimatedUsd(usd: number, isPartial = false): Money {
  return asEstimate(recordedUsd(usd, isPartial))
}

export function asEstimate(money: Money): Money {
  return { ...money, isEstimated: money.usd !== null }
}

export function subtractMoney(from: Money, taken: Money): Money {
  return from.usd === null || taken.usd === null
    ? UNKNOWN_MONEY
    : sumMoney([from, { ...taken, usd: -taken.usd }])
}

export function priceCharge(prices: PriceBook, charge: Charge, atMs: number | null): Money {
  const usd = prices.costUsd(charge, atMs)
  return usd === null ? UNKNOWN_MONEY : { usd, isEstimated: false, isPartial: false }
}

export function priceCharges(prices: PriceBook, charges: Charge[], atMs: number | null): Money {
  return sumMoney(charges.map((charge) => priceCharge(prices, charge, atMs)))
}

type RequestMeasures = Record<Exclude<keyof Usage, 'cacheWrite1hTokens'> | 'costUsd', number | null>

/** With its extra charges. What the request does not record, or has no price for, is null. */
export function measureRequest(
  prices: PriceBook,
  request: Parameters<typeof chargesOf>[0] & Pick<Request, 'metering' | 'atMs'>,
): RequestMeasures {
  const charges = chargesOf(request)
  const usage = request.usage && charges.map((charge) => charge.usage).reduce(addUsage)
  const input = request.metering === 'output-only' ? null : usage
  const cost = input && priceCharges(prices, charges, request.atMs)
  return {
    inputTokens: input?.inputTokens ?? null,
    outputTokens: usage?.outputTokens ?? null,
    cacheReadTokens: input?.cacheReadTokens ?? null,
    cacheWriteTokens: input?.cacheWriteTokens ?? null,
    costUsd: cost && !cost.isPartial ? cost.usd : null,
  }
}

type PricedTotal = Parameters<typeof totalTokens>[0] &
  Record<'chargeCount' | 'costParts' | 'unpricedCount', number>

/** Every request sends something, so a sum with no input at all is of a client that did not record it. */
export function lacksInput(total: PricedTotal): boolean {
  return total.chargeCount > 0 && totalTokens(total) === total.outputTokens
}

/** `hasUnmetered` is whether any session behind the sum has a request with no recorded usage. */
export function priceSpend(total: PricedTotal, hasUnmetered: boolean): Money {
  return recordedUsd(
    total.costParts / PARTS_PER_USD,
    total.unpricedCount > 0 || hasUnmetered || lacksInput(total),
  )
}
