import { ROUND_GROUPS, SESSION_TYPES, WORK_GROUPS } from '@tidemark/contract/pages/enums'
import type { SessionQuery } from '@tidemark/contract/pages/sessions'
import { OUTCOMES } from '@tidemark/contract/v1/enums'
import type { Filter } from '@tidemark/contract/v1/filter'
import { asFlag, asOrder, asText, asWhole, oneOf, searchParser } from '../../url/params.ts'

export const SORT_LABELS: Record<SessionQuery['sort'], string> = {
  ended: 'last active',
  title: 'title',
  project: 'project',
  rounds: 'compactions',
  peak: 'peak',
  requests: 'requests',
  bytes: 'size',
  cost: 'spend',
  outcome: 'outcome',
}
export const SORTS = Object.keys(SORT_LABELS) as SessionQuery['sort'][]

export const parseSessionsSearch = searchParser({
  q: asText,
  minBytes: asWhole,
  maxBytes: asWhole,
  minRounds: asWhole,
  maxRounds: asWhole,
  minRequests: asWhole,
  maxRequests: asWhole,
  outcome: oneOf(OUTCOMES),
  minOutcome: oneOf(OUTCOMES),
  comparable: asFlag,
  traced: asFlag,
  hidesRounds: asFlag,
  live: asFlag,
  unpriced: asText,
  type: oneOf(SESSION_TYPES),
  judged: oneOf(ROUND_GROUPS),
  cohort: asText,
  against: asText,
  side: oneOf(['first', 'second', 'overlap']),
  work: oneOf(WORK_GROUPS),
  sort: oneOf(SORTS),
  order: asOrder,
  more: asFlag,
  offset: asWhole,
})
export type SessionsSearch = Filter & ReturnType<typeof parseSessionsSearch>
