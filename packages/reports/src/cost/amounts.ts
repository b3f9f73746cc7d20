/** Money together with the tokens behind it. */

import { sumMoney } from '@tidemark/analysis/cost'
import type { Amount } from '@tidemark/contract/pages/common'
import { sumOf } from '../lists.ts'

/** Of the known values; unknown only if every one is. */
export function sumKnown(values: (number | null)[]): number | null {
  return values.length > 0 && values.every((value) => value === null)
    ? null
    : sumOf(values, (value) => value ?? 0)
}

export function sumAmounts(amounts: Amount[]): Amount {
  return { ...sumMoney(amounts), tokens: sumKnown(amounts.map(({ tokens }) => tokens)) }
}
