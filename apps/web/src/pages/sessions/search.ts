import type { RoundGroup, SessionType } from '@tidemark/contract/pages/enums'
import type { SessionQuery } from '@tidemark/contract/pages/sessions'
import { OUTCOMES } from '@tidemark/contract/v1/enums'
import { ROUND_GROUP_NAMES, SESSION_TYPE_MEANINGS } from '@tidemark/contract/words/compare'
import { asChoice, asFlag, asText, asWhole, type RawSearch } from '../../url/params.ts'

export type SessionsSearch = Partial<Omit<SessionQuery, 'limit'>> & { more?: boolean }

export const TYPES = Object.keys(SESSION_TYPE_MEANINGS) as SessionType[]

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

export function parseSessionsSearch(raw: RawSearch): SessionsSearch {
  return {
    q: asText(raw.q),
    minBytes: asWhole(raw.minBytes),
    maxBytes: asWhole(raw.maxBytes),
    minRounds: asWhole(raw.minRounds),
    maxRounds: asWhole(raw.maxRounds),
    minRequests: asWhole(raw.minRequests),
    maxRequests: asWhole(raw.maxRequests),
    outcome: asChoice(raw.outcome, OUTCOMES),
    minOutcome: asChoice(raw.minOutcome, OUTCOMES),
    comparable: asFlag(raw.comparable),
    traced: asFlag(raw.traced),
    hidesRounds: asFlag(raw.hidesRounds),
    live: asFlag(raw.live),
    unpriced: asText(raw.unpriced),
    type: asChoice(raw.type, TYPES),
    judged: asChoice(raw.judged, Object.keys(ROUND_GROUP_NAMES) as RoundGroup[]),
    cohort: asText(raw.cohort),
    against: asText(raw.against),
    side: asChoice(raw.side, ['first', 'second', 'overlap']),
    work: asChoice(raw.work, ['handed-off', 'compacted', 'uninterrupted']),
    sort: asChoice(raw.sort, SORTS),
    order: asChoice(raw.order, ['asc', 'desc']),
    more: asFlag(raw.more),
    offset: asWhole(raw.offset),
  }
}
