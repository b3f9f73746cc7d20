/** Amounts in the unit that the user chose: dollars, tokens, or a share of their own usage or plan. */
import type { Amount } from '@tidemark/contract/pages/common'
import type { BillPart, BillParts } from '@tidemark/contract/pages/cost'
import { shownUsd } from '@tidemark/contract/words/format'
import type { ReactNode } from 'react'
import { Figure, MoneyFigure } from '../../components/figure.tsx'
import { PlanShare } from './plan-unit.tsx'
import { useCost, useCostSearch } from './use-cost.ts'

export function amountOf(parts: BillParts, part: BillPart): Amount {
  return { ...parts[part], tokens: parts.tokens[part] }
}

/** An amount's size for drawing. A share is drawn as its dollars are. */
export function useSize(): (amount: Pick<Amount, 'usd' | 'tokens'>) => number {
  const { unit } = useCostSearch()
  return ({ usd, tokens }) => (unit === 'tokens' ? tokens : usd) ?? 0
}

type QuantityProps = { amount: Amount; reason?: string }

export function Quantity({ amount, reason }: QuantityProps): ReactNode {
  const { unit } = useCostSearch()
  if (unit === undefined) return <MoneyFigure money={amount} reason={reason} />
  if (unit === 'plan') return <PlanShare money={amount} reason={reason} />
  if (unit === 'share') return <Share amount={amount} reason={reason} />
  return (
    <Figure
      value={amount.tokens}
      unit="tokens"
      isEstimated={amount.isEstimated || amount.usd === null}
      reason={reason}
    />
  )
}

function Share({ amount, reason = 'no price for this model' }: QuantityProps): ReactNode {
  const spendUsd = useCost().data?.spend.usd
  const usd = shownUsd(amount)
  const share = usd === null || !spendUsd ? null : usd / spendUsd
  return <Figure value={share} unit="share" isEstimated={amount.isEstimated} reason={reason} />
}
