/** Percent of plan as a unit, for the pages that price rounds and rebuilds. */
import type { UseQueryResult } from '@tanstack/react-query'
import type { Money } from '@tidemark/contract/pages/common'
import type { PlanUnit } from '@tidemark/contract/pages/plan'
import { shownUsd } from '@tidemark/contract/words/format'
import { windowName } from '@tidemark/contract/words/plan'
import type { ReactNode } from 'react'
import { useReport } from '../../api/use-api.ts'
import { Figure, MoneyFigure } from '../../components/figure.tsx'

export function usePlanUnit(): UseQueryResult<PlanUnit> {
  return useReport<PlanUnit>('plan-unit')
}

/** Null where the filters have moved on to usage that the unit does not fit. */
export function useFittingUnit(): PlanUnit['unit'] {
  const unit = usePlanUnit().data?.unit
  return unit?.coversFilter ? unit : null
}

/** Names the unit that `PlanShare` shows. */
export function PlanNote(): ReactNode {
  const unit = useFittingUnit()
  return unit ? `100% is your ${windowName(unit.windowMinutes)} of ${unit.agentName}` : 'at list price'
}

type PlanShareProps = { money: Money; reason?: string }

export function PlanShare({ money, reason = 'no price for this model' }: PlanShareProps): ReactNode {
  const [unit, usd] = [useFittingUnit(), shownUsd(money)]
  if (!unit) return <MoneyFigure money={money} reason={reason} />
  return <Figure value={usd && usd * unit.sharePerUsd} unit="share" isEstimated reason={reason} />
}
