import { MAX_TRIED_INTERVAL_SECONDS, MAX_TRIED_THRESHOLD } from '@tidemark/contract/advisor-words'
import { asChoice, asText, asWhole, type RawSearch } from '../../url/params.ts'

/** Settings to try in the backtest, and the session whose replay is drawn. */
export type AdvisorSearch = {
  threshold?: number
  strict?: 'true' | 'false'
  minInterval?: number
  session?: string
}

const upTo = (most: number, value: number | undefined): number | undefined =>
  value !== undefined && value <= most ? value : undefined

export function parseAdvisorSearch(raw: RawSearch): AdvisorSearch {
  return {
    threshold: upTo(MAX_TRIED_THRESHOLD, asWhole(raw.threshold) || undefined),
    strict: asChoice(asText(raw.strict), ['true', 'false']),
    minInterval: upTo(MAX_TRIED_INTERVAL_SECONDS, asWhole(raw.minInterval)),
    session: asText(raw.session),
  }
}
