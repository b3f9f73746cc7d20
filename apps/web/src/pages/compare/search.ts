import type { SessionType } from '@tidemark/contract/pages/enums'
import { asChoice, asText, type RawSearch } from '../../url/params.ts'
import { TYPES } from '../sessions/search.ts'

/** Left out, the view is that of compacted against uncompacted sessions. */
const VIEWS = ['knee', 'cohorts', 'agents'] as const

export type CompareSearch = {
  view?: (typeof VIEWS)[number]
  type?: SessionType
  cohort?: string
  against?: string
}

export function parseCompareSearch(raw: RawSearch): CompareSearch {
  return {
    view: asChoice(raw.view, VIEWS),
    type: asChoice(raw.type, TYPES),
    cohort: asText(raw.cohort),
    against: asText(raw.against),
  }
}
