import type { RebuildCause } from '@tidemark/contract/v1/enums'
import { REBUILD_CAUSE_WORDS } from '@tidemark/contract/words/cost'
import { asChoice, asWhole, type RawSearch } from '../../url/params.ts'

export const VIEWS = ['compactions', 'spend', 'what-if', 'usage-windows'] as const
export type View = (typeof VIEWS)[number]

export const CAUSES = Object.keys(REBUILD_CAUSE_WORDS) as RebuildCause[]

export type CostSearch = {
  /** Left out, it is the cache rebuilds. */
  view?: View
  /** Left out, it is dollars. */
  unit?: 'tokens' | 'share'
  /** Left out, it is the costliest. */
  cause?: RebuildCause
  threshold?: number
  sort?: 'at' | 'cost'
  order?: 'asc' | 'desc'
  offset?: number
}

export function parseCostSearch(raw: RawSearch): CostSearch {
  return {
    view: asChoice(raw.view, VIEWS),
    unit: asChoice(raw.unit, ['tokens', 'share']),
    cause: asChoice(raw.cause, CAUSES),
    threshold: asWhole(raw.threshold),
    sort: asChoice(raw.sort, ['at', 'cost']),
    order: asChoice(raw.order, ['asc', 'desc']),
    offset: asWhole(raw.offset),
  }
}

/** A list that is sorted by cost follows the unit that it shows. */
export function sortIn<Sort extends string>(unit: CostSearch['unit'], sort: Sort): Sort | 'tokens' {
  return unit === 'tokens' && sort !== 'at' ? 'tokens' : sort
}
