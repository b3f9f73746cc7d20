/** Where tokens become dollars. An unpriced part is left out and flagged, never counted as free. */
import { totalTokens } from '@tidemark/analysis/sessions'
import type { Money } from '@tidemark/contract/pages/common'
import type { StoredSession, StoredUsage } from '@tidemark/store/queries'
import type { Charge } from '@tidemark/transcripts/events'
import type { Context } from './context.ts'

export const UNKNOWN_MONEY: Money = { usd: null, isEstimated: false, isPartial: true }
export const NO_MONEY: Money = { usd: 0, isEstimated: false, isPartial: false }

/** Drops the noise of binary fractions, far below any price, and the sign of a zero. */
const tidy = (usd: number): number => Math.round(usd * 1e10) / 1e10 || 0

/** The signed sum of what is known, so that any grouping gives the same total. Unknown parts alone never make $0. */
export function sumMoney(parts: Money[]): Money {
  const usd = tidy(parts.reduce((sum, part) => sum + (part.usd ?? 0), 0))
  const isPartial = parts.some((part) => part.isPartial)
  return {
    usd: isPartial && usd === 0 ? null : usd,
    isEstimated: parts.some((part) => part.isEstimated),
    isPartial,
  }
}

export function priceCharge({ prices }: Context, charge: Charge, atMs: number | null): Money {
  const usd = prices.costUsd(charge, atMs)
  return usd === null ? UNKNOWN_MONEY : { usd, isEstimated: false, isPartial: false }
}

export function priceCharges(context: Context, charges: Charge[], atMs: number | null): Money {
  return sumMoney(charges.map((charge) => priceCharge(context, charge, atMs)))
}

export function priceUsage({ prices }: Context, sums: StoredUsage[]): Money {
  const total = { ...NO_MONEY, usd: 0 }
  for (const sum of sums) {
    const usd = prices.costUsd(sum, sum.atMs)
    if (usd === null) total.isPartial = true
    else total.usd += usd
  }
  return sumMoney([total])
}

/** Every request sends something, so sums with no input at all are of a client that did not record it. */
export function lacksInput(sums: StoredUsage[]): boolean {
  return sums.length > 0 && sums.every(({ usage }) => totalTokens(usage) === usage.outputTokens)
}

/** What these sessions spent: partial if any of their requests has no recorded usage. */
export function priceSpend(context: Context, sums: StoredUsage[], sessions: StoredSession[]): Money {
  const isMetered =
    !lacksInput(sums) && sessions.every(({ unmeteredRequestCount }) => unmeteredRequestCount === 0)
  return sumMoney([priceUsage(context, sums), isMetered ? NO_MONEY : UNKNOWN_MONEY])
}

export function asEstimate(money: Money): Money {
  return { ...money, isEstimated: money.usd !== null }
}

export function subtractMoney(from: Money, taken: Money): Money {
  return from.usd === null || taken.usd === null
    ? UNKNOWN_MONEY
    : sumMoney([from, { ...taken, usd: -taken.usd }])
}

export function shareOf(part: number | null, whole: number | null): number | null {
  return part === null || !whole ? null : part / whole
}

export function modelName(model: string | null): string {
  return model ?? '(model not recorded)'
}

/** Fast mode has prices of its own, so it is named apart. */
export function unpricedName({ model, isFast }: StoredUsage): string {
  return modelName(model) + (isFast ? ' (fast mode)' : '')
}

export function findUnpriced({ prices }: Context, sums: StoredUsage[]): StoredUsage[] {
  return sums.filter((sum) => prices.costUsd(sum, sum.atMs) === null)
}
