import { SESSION_TYPES } from '@tidemark/contract/pages/enums'
import { useFacets } from '../../api/use-api.ts'
import { asText, oneOf, searchParser } from '../../url/params.ts'

/** Left out, the view is that of compacted against uncompacted sessions. */
const VIEWS = ['knee', 'cohorts', 'agents'] as const

export const parseCompareSearch = searchParser({
  view: oneOf(VIEWS),
  type: oneOf(SESSION_TYPES),
  cohort: asText,
  against: asText,
})
export type CompareSearch = ReturnType<typeof parseCompareSearch>

/** For a link to one agent's sessions. The filter follows the user from page to page, so it is set only if needed. */
export function useAgentFilter(agent: string): { agent?: string } {
  return useFacets().data?.agents.length === 1 ? {} : { agent }
}
