import type { RoundQuery } from '@tidemark/contract/pages/rounds'
import { TRIGGERS } from '@tidemark/contract/v1/enums'
import { asChoice, asFlag, asWhole, type RawSearch } from '../../url/params.ts'

export type RoundsSearch = Partial<Pick<RoundQuery, 'trigger' | 'order' | 'offset'>> & {
  sort?: 'at' | 'bill'
  more?: boolean
  unit?: 'tokens'
  /** Only the rounds that the Cost page's bill covers. */
  weighed?: boolean
}

export function parseRoundsSearch(raw: RawSearch): RoundsSearch {
  return {
    trigger: asChoice(raw.trigger, TRIGGERS),
    unit: asChoice(raw.unit, ['tokens']),
    weighed: asFlag(raw.weighed),
    sort: asChoice(raw.sort, ['at', 'bill']),
    order: asChoice(raw.order, ['asc', 'desc']),
    more: asFlag(raw.more),
    offset: asWhole(raw.offset),
  }
}
