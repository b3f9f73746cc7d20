import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import type { LaneWindow } from '@tidemark/contract/pages/window'
import { apiQuery } from '../../../api/use-api.ts'
import { useSessionPath } from '../route.tsx'

/** Unlike `useApi`, this never shows another lane's answer while this one's loads. */
export function useLaneWindow(lane: string): UseQueryResult<LaneWindow> {
  return useQuery(apiQuery<LaneWindow>(`${useSessionPath()}/window`, { lane }))
}
