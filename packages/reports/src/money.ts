/** What a sum of requests cost. */
import { type Money, PARTS_PER_USD, recordedUsd } from '@tidemark/analysis/cost'
import type { UsageTotal } from '@tidemark/store/queries'

export function countTokens(total: UsageTotal): number {
  return total.inputTokens + total.outputTokens + total.cacheReadTokens + total.cacheWriteTokens
}

/** Of the requests that record their usage. */
export function priceUsage({ costParts, unpricedCount }: UsageTotal): Money {
  return recordedUsd(costParts / PARTS_PER_USD, unpricedCount > 0)
}

/** Every request sends something, so a sum with no input at all is of a client that did not record it. */
export function lacksInput(total: UsageTotal): boolean {
  return total.chargeCount > 0 && countTokens(total) === total.outputTokens
}

/** `hasUnmetered` is whether any session behind the sum has a request with no recorded usage. */
export function priceSpend(total: UsageTotal, hasUnmetered: boolean): Money {
  return recordedUsd(
    total.costParts / PARTS_PER_USD,
    total.unpricedCount > 0 || hasUnmetered || lacksInput(total),
  )
}

export function shareOf(part: number | null, whole: number | null): number | null {
  return part === null || !whole ? null : part / whole
}

export function modelName(model: string | null): string {
  return model ?? '(model not recorded)'
}

/** Fast mode has prices of its own, so it is named apart. */
export function unpricedName({ model, isFast }: { model: string | null; isFast: boolean }): string {
  return modelName(model) + (isFast ? ' (fast mode)' : '')
}
