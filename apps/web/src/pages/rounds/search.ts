import { TRIGGERS } from '@tidemark/contract/v1/enums'
import { asFlag, asOrder, asWhole, oneOf, searchParser } from '../../url/params.ts'

export const parseRoundsSearch = searchParser({
  trigger: oneOf(TRIGGERS),
  unit: oneOf(['tokens', 'plan']),
  /** Only the rounds that the Cost page's bill covers. */
  weighed: asFlag,
  sort: oneOf(['at', 'bill']),
  order: asOrder,
  more: asFlag,
  offset: asWhole,
})
export type RoundsSearch = ReturnType<typeof parseRoundsSearch>
