import type { UseQueryResult } from '@tanstack/react-query'
import { useSearch } from '@tanstack/react-router'
import type { AdvisorView } from '@tidemark/contract/pages/advisor'
import { MAX_TRIED_INTERVAL_SECONDS, MAX_TRIED_THRESHOLD } from '@tidemark/contract/pages/limits'
import type { Backtest } from '@tidemark/contract/v1/commands'
import { useApi } from '../../api/use-api.ts'
import { useFilter } from '../../url/filter.ts'
import { asChoice, asText, asWhole, oneOf, searchParser } from '../../url/params.ts'

const upTo = (most: number, value: number | undefined): number | undefined =>
  value !== undefined && value <= most ? value : undefined

/** Settings to try in the backtest. */
export const TRIAL_READERS = {
  threshold: (value: unknown): number | undefined => upTo(MAX_TRIED_THRESHOLD, asWhole(value) || undefined),
  strict: (value: unknown): 'true' | 'false' | undefined => asChoice(asText(value), ['true', 'false']),
  minInterval: (value: unknown): number | undefined => upTo(MAX_TRIED_INTERVAL_SECONDS, asWhole(value)),
}
const parseTrial = searchParser(TRIAL_READERS)
export const parseAdvisorSearch = searchParser({ ...TRIAL_READERS, view: oneOf(['helped']), change: asWhole })
export type Trial = ReturnType<typeof parseTrial>

export const isOnTrial = (trial: Trial): boolean => Object.values(trial).some((value) => value !== undefined)

export function useTrial(): Trial {
  return parseTrial(useSearch({ strict: false }))
}

export function useAdvisor(): UseQueryResult<AdvisorView> {
  return useApi<AdvisorView>('advisor', useFilter())
}

export function useBacktest(): UseQueryResult<Backtest> {
  return useApi<Backtest>('advisor/backtest', { ...useFilter(), ...useTrial() })
}
