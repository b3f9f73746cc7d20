import type { UseQueryResult } from '@tanstack/react-query'
import type { Compare } from '@tidemark/contract/pages/compare'
import { useApi, useFacets } from '../../api/use-api.ts'
import { useFilter } from '../../url/filter.ts'

export function useCompare(): UseQueryResult<Compare> {
  return useApi<Compare>('compare', useFilter())
}

/** For a link to one agent's sessions. The filter follows the user from page to page, so it is set only if needed. */
export function useAgentFilter(agent: string): { agent?: string } {
  return useFacets().data?.agents.length === 1 ? {} : { agent }
}
