import { MAX_TRIED_INTERVAL_SECONDS, MAX_TRIED_THRESHOLD } from '@tidemark/contract/pages/limits'
import { asChoice, asText, asWhole, type RawSearch } from '../../url/params.ts'

/** Settings to try in the backtest. */
export type Trial = {
  threshold?: number
  strict?: 'true' | 'false'
  minInterval?: number
}

const upTo = (most: number, value: number | undefined): number | undefined =>
  value !== undefined && value <= most ? value : undefined

export function parseTrial(raw: RawSearch): Trial {
  return {
    threshold: upTo(MAX_TRIED_THRESHOLD, asWhole(raw.threshold) || undefined),
    strict: asChoice(asText(raw.strict), ['true', 'false']),
    minInterval: upTo(MAX_TRIED_INTERVAL_SECONDS, asWhole(raw.minInterval)),
  }
}
