import type { FactKind, FactSelection } from '@tidemark/contract/pages/memory'
import { KIND_NAMES } from '@tidemark/contract/words/memory'
import { FATES } from '../../ledger/fate-marks.tsx'
import { asChoice, asFlag, asText, asWhole, type RawSearch } from '../../url/params.ts'

export type FactsSearch = FactSelection & { offset?: number; more?: boolean }

export const FACT_KINDS = Object.keys(KIND_NAMES).filter(
  (kind) => kind !== 'prompt' && kind !== 'summary',
) as FactKind[]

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
