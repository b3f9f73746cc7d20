import type { RoundQuery } from '@tidemark/contract/filter'
import { TRIGGERS } from '../../components/trigger-mark.tsx'
import { asChoice, asText, asWhole, type RawSearch } from '../../url/params.ts'

export type RoundsSearch = Partial<
  Pick<RoundQuery, 'trigger' | 'unit' | 'weighed' | 'sort' | 'order' | 'offset'>
>

export function parseRoundsSearch(raw: RawSearch): RoundsSearch {
  return {
    trigger: asChoice(raw.trigger, TRIGGERS),
    unit: asChoice(raw.unit, ['tokens']),
    weighed: asText(raw.weighed) === 'true' || undefined,
    sort: asChoice(raw.sort, ['at', 'bill']),
    order: asChoice(raw.order, ['asc', 'desc']),
    offset: asWhole(raw.offset),
  }
}
