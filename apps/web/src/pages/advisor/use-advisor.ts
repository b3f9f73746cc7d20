import type { UseQueryResult } from '@tanstack/react-query'
import { useSearch } from '@tanstack/react-router'
import type { AdvisorView, Backtest } from '@tidemark/contract/advisor'
import { useApi } from '../../api/use-api.ts'
import { useFilter } from '../../url/filter.ts'
import type { AdvisorSearch } from './search.ts'

export function useTrial(): Omit<AdvisorSearch, 'session'> {
  const { threshold, strict, minInterval } = useSearch({ from: '/advisor' })
  return { threshold, strict, minInterval }
}

export function useAdvisor(): UseQueryResult<AdvisorView> {
  return useApi<AdvisorView>('advisor', useFilter())
}

export function useBacktest(): UseQueryResult<Backtest> {
  return useApi<Backtest>('advisor/backtest', { ...useFilter(), ...useTrial() })
}
