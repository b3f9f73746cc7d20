import { type UseQueryOptions, type UseQueryResult, useQuery } from '@tanstack/react-query'
import type { Facets } from '@tidemark/contract/pages/status'
import { useFilter } from '../url/filter.ts'
import type { QueryValues } from '../url/query-string.ts'
import { getJson } from './client.ts'
import { firstContact } from './live.ts'
import { noteAsked } from './query-client.ts'

/** For `useQueries` and `fetchQuery`. `path` is relative to `/api/internal/`. */
export function apiQuery<Answer>(path: string, params: QueryValues = {}): UseQueryOptions<Answer> {
  const queryKey = [path, params]
  return {
    queryKey,
    async queryFn({ signal }) {
      await firstContact
      noteAsked(queryKey)
      return getJson<Answer>(path, params, signal)
    },
  }
}

/** An answer that follows the index. When only `params` change, the old one stays until the new one comes. */
export function useApi<Answer>(path: string, params: QueryValues = {}): UseQueryResult<Answer> {
  return useQuery({
    ...apiQuery<Answer>(path, params),
    placeholderData: (previous, previousQuery) =>
      previousQuery?.queryKey[0] === path ? previous : undefined,
  })
}

/** An answer about the sessions that the shared filters keep. */
export function useReport<Answer>(path: string, params: QueryValues = {}): UseQueryResult<Answer> {
  return useApi<Answer>(path, { ...useFilter(), ...params })
}

export function useFacets(): UseQueryResult<Facets> {
  return useApi<Facets>('facets')
}
