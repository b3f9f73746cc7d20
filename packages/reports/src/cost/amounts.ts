/** Money together with the tokens behind it. */
import { totalTokens } from '@tidemark/analysis/sessions'
import type { Amount, Money } from '@tidemark/contract/pages/common'
import type { Charge } from '@tidemark/transcripts/events'
import { sumOf } from '../lists.ts'
import { sumMoney } from '../money.ts'

/** Of the known values; unknown only if every one is. */
export function sumKnown(values: (number | null)[]): number | null {
  return values.length > 0 && values.every((value) => value === null)
    ? null
    : sumOf(values, (value) => value ?? 0)
}

export function sumAmounts(amounts: Amount[]): Amount {
  return { ...sumMoney(amounts), tokens: sumKnown(amounts.map(({ tokens }) => tokens)) }
}

export function tokensOf(charges: Charge[]): number {
  return sumOf(charges, ({ usage }) => totalTokens(usage))
}

export function estimatedUsd(usd: number): Money {
  return sumMoney([{ usd, isEstimated: true, isPartial: false }])
}
