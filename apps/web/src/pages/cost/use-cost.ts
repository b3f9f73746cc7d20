import type { UseQueryResult } from '@tanstack/react-query'
import { useSearch } from '@tanstack/react-router'
import type { Cost } from '@tidemark/contract/pages/cost'
import { useReport } from '../../api/use-api.ts'
import type { QueryValues } from '../../url/query-string.ts'
import { useFittingUnit } from './plan-unit.tsx'
import { type CostSearch, sortIn } from './search.ts'

export function useCost(): UseQueryResult<Cost> {
  return useReport<Cost>('cost')
}

export function useCostSearch(): CostSearch {
  return useSearch({ from: '/cost' })
}

/** The unit in which the Rounds page opens. It shows shares as their dollars. */
export function useListUnit(): 'tokens' | 'plan' | undefined {
  const { unit } = useCostSearch()
  return unit === 'share' ? undefined : unit
}

/** The views' headlines in the unit that the user chose. */
export function useHeadlines(): Cost['headlines']['usd'] | undefined {
  const { unit = 'usd' } = useCostSearch()
  const [headlines, inPlan] = [useCost().data?.headlines, useFittingUnit()?.headlines]
  if (unit !== 'plan') return headlines?.[unit]
  if (!headlines) return undefined
  const { compactions, rebuilds } = headlines.usd
  return {
    ...headlines.usd,
    compactions: inPlan?.compactions ?? compactions,
    rebuilds: inPlan?.rebuilds ?? rebuilds,
  }
}

export type CostOrder = Required<Pick<CostSearch, 'sort' | 'order'>>

/** One page of a list, in the order and at the offset that the URL gives. */
export function useCostList<List>(path: string, params: QueryValues): [UseQueryResult<List>, CostOrder] {
  const { unit, sort = 'cost', order = 'desc', offset } = useCostSearch()
  const query = useReport<List>(path, { ...params, sort: sortIn(unit, sort), order, offset })
  return [query, { sort, order }]
}
