import { SESSION_TYPES } from '@tidemark/contract/pages/enums'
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
