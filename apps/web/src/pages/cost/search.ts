import { GROUPINGS, REBUILD_CAUSES } from '@tidemark/contract/v1/enums'
import { asFlag, asOrder, asWhole, oneOf, searchParser } from '../../url/params.ts'

export const VIEWS = ['compactions', 'spend', 'what-if', 'usage-windows'] as const
export type View = (typeof VIEWS)[number]

export const parseCostSearch = searchParser({
  /** Without a view, the page shows the cache rebuilds. */
  view: oneOf(VIEWS),
  /** Without a unit, amounts are in dollars. */
  unit: oneOf(['tokens', 'share', 'plan']),
  /** Without a cause, the costliest is chosen. */
  cause: oneOf(REBUILD_CAUSES),
  /** Without it, spend is by model. */
  by: oneOf(GROUPINGS),
  more: asFlag,
  threshold: asWhole,
  /** The length of the usage windows, and whether to list only those that reached a limit. */
  minutes: asWhole,
  limited: asFlag,
  sort: oneOf(['at', 'cost']),
  order: asOrder,
  offset: asWhole,
})
export type CostSearch = ReturnType<typeof parseCostSearch>

/** A list that is sorted by cost follows the unit that it shows. */
export function sortIn<Sort extends string>(unit: CostSearch['unit'], sort: Sort): Sort | 'tokens' {
  return unit === 'tokens' && sort !== 'at' ? 'tokens' : sort
}
