/** What a sum of requests cost, and sums of such amounts. */
import { type Money, PARTS_PER_USD, priceSpend, recordedUsd, sumMoney } from '@tidemark/analysis/cost'
import { sumOf } from '@tidemark/analysis/lists'
import { totalTokens } from '@tidemark/analysis/sessions'
import type { Amount } from '@tidemark/contract/pages/common'
import { MIN_SHARE_OF_SPEND } from '@tidemark/contract/words/cost'
import { type Scope, totalUsage, type UsageTotal } from '@tidemark/store/queries'
import type { Context } from './context.ts'

/** Of the requests that record their usage. */
export function priceUsage({ costParts, unpricedCount }: UsageTotal): Money {
  return recordedUsd(costParts / PARTS_PER_USD, unpricedCount > 0)
}

export function amountOfSpend(total: UsageTotal, hasUnmetered: boolean): Amount {
  const spend = priceSpend(total, hasUnmetered)
  return { ...spend, tokens: total.chargeCount === 0 && spend.isPartial ? null : totalTokens(total) }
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

/** Of the known values; unknown only if every one is. */
export function sumKnown(values: (number | null)[]): number | null {
  return values.length > 0 && values.every((value) => value === null)
    ? null
    : sumOf(values, (value) => value ?? 0)
}

export function sumAmounts(amounts: Amount[]): Amount {
  return { ...sumMoney(amounts), tokens: sumKnown(amounts.map(({ tokens }) => tokens)) }
}

const ONE_CENT_USD = 0.01

/** No change that saves less is recommended. */
export function leastWorthwhileUsd(context: Context, scope: Scope): number {
  const spendUsd = priceUsage(totalUsage(context, scope)).usd ?? 0
  return Math.max(ONE_CENT_USD, MIN_SHARE_OF_SPEND * spendUsd)
}
