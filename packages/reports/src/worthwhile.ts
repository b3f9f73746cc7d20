import { MIN_SHARE_OF_SPEND } from '@tidemark/contract/words/cost'
import { type Scope, totalUsage } from '@tidemark/store/queries'
import type { Context } from './context.ts'
import { priceUsage } from './money.ts'

const ONE_CENT_USD = 0.01

/** No change that saves less is recommended. */
export function leastWorthwhileUsd(context: Context, scope: Scope): number {
  const spendUsd = priceUsage(totalUsage(context, scope)).usd ?? 0
  return Math.max(ONE_CENT_USD, MIN_SHARE_OF_SPEND * spendUsd)
}
