import type { UseQueryResult } from '@tanstack/react-query'
import type { Sources } from '@tidemark/contract/pages/sources'
import { useApi } from '../../api/use-api.ts'

export function useSources(): UseQueryResult<Sources> {
  return useApi<Sources>('sources')
}
