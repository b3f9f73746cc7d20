import type { FactSelection } from '@tidemark/contract/pages/memory'
import { FACT_KINDS } from '@tidemark/contract/v1/enums'
import { FATES } from '../../quotations/fate-marks.tsx'
import { asChoice, asFlag, asText, asWhole, type RawSearch } from '../../url/params.ts'

export type FactsSearch = FactSelection & { offset?: number; more?: boolean }

export function parseFactsSearch(raw: RawSearch): FactsSearch {
  return {
    session: asText(raw.session),
    lane: asText(raw.lane),
    roundNumber: asWhole(raw.roundNumber),
    kind: asChoice(raw.kind, FACT_KINDS),
    fate: asChoice(raw.fate, FATES),
    minGeneration: asWhole(raw.minGeneration),
    maxGeneration: asWhole(raw.maxGeneration),
    more: asFlag(raw.more),
    offset: asWhole(raw.offset),
  }
}
