import { FACT_KINDS } from '@tidemark/contract/v1/enums'
import { SHOWN_FATES } from '../../quotations/fate-marks.tsx'
import { asFlag, asText, asWhole, oneOf, searchParser } from '../../url/params.ts'

export const parseFactsSearch = searchParser({
  session: asText,
  lane: asText,
  roundNumber: asWhole,
  kind: oneOf(FACT_KINDS),
  fate: oneOf(SHOWN_FATES),
  minGeneration: asWhole,
  maxGeneration: asWhole,
  more: asFlag,
  offset: asWhole,
})
export type FactsSearch = ReturnType<typeof parseFactsSearch>
