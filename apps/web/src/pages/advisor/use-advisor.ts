import type { UseQueryResult } from '@tanstack/react-query'
import { useSearch } from '@tanstack/react-router'
import type { AdvisorView } from '@tidemark/contract/pages/advisor'
import type { Backtest } from '@tidemark/contract/v1/commands'
import { useApi } from '../../api/use-api.ts'
import { useFilter } from '../../url/filter.ts'
import { parseTrial, type Trial } from './search.ts'

export function useTrial(): Trial {
  return parseTrial(useSearch({ strict: false }))
}

export function useAdvisor(): UseQueryResult<AdvisorView> {
  return useApi<AdvisorView>('advisor', useFilter())
}

export function useBacktest(): UseQueryResult<Backtest> {
  return useApi<Backtest>('advisor/backtest', { ...useFilter(), ...useTrial() })
}
