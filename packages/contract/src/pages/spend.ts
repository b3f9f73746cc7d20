import { z } from 'zod'
import { Count, pageOf } from '../v1/common.ts'
import { GROUPINGS } from '../v1/enums.ts'
import { GroupTotals, tokenCounts } from '../v1/exports.ts'
import { PagedFilter } from '../v1/filter.ts'
import { Amount, Order } from './common.ts'

export const SpendQuery = PagedFilter.extend({
  by: z.enum(GROUPINGS).default('model'),
  sort: z.enum(['at', 'cost', 'tokens']).default('cost'),
  order: Order.default('desc'),
})
export type SpendQuery = z.infer<typeof SpendQuery>

export const SpendRow = GroupTotals.pick({ key: true, repository: true }).extend({
  /** The filter that opens its sessions. */
  filter: z.record(z.string(), z.string()),
  sessionCount: Count,
  requestCount: Count,
  /** Null where none was found, and a session of the group would not have recorded one. */
  roundCount: Count.nullable(),
  ...tokenCounts,
  spend: Amount,
  /** Of its dollars, or of its requests where those have no price. */
  inferredShare: z.number(),
})
export type SpendRow = z.infer<typeof SpendRow>

export const SpendList = pageOf(SpendRow).extend({ by: z.enum(GROUPINGS) })
export type SpendList = z.infer<typeof SpendList>
