/** The pieces that several pages' queries and answers share. */
import { z } from 'zod'
import { Count, SessionName } from '../v1/common.ts'
import { PagedFilter } from '../v1/filter.ts'

export const Day = z.string().describe('A local calendar day, YYYY-MM-DD')

/** Dollars at API list prices. */
export const Money = z.object({
  usd: z.number().nullable().describe('Null when none of it has a price'),
  isEstimated: z.boolean(),
  isPartial: z.boolean().describe('Some of it has no price, and is left out'),
})
export type Money = z.infer<typeof Money>

/** Money with the tokens behind it, for a page that can show either. Tokens are known even without a price. */
export const Amount = Money.extend({ tokens: z.number().nullable() })
export type Amount = z.infer<typeof Amount>

export const SessionParams = SessionName.pick({ agent: true, sessionId: true })
export type SessionParams = z.infer<typeof SessionParams>

/** A count in a query string. */
export const CountParam = z.coerce.number().pipe(Count)
export const Order = z.enum(['asc', 'desc'])

/** The query of a list that starts with its costliest row. */
export const CostListQuery = PagedFilter.extend({
  sort: z.enum(['at', 'cost', 'tokens']).default('cost'),
  order: Order.default('desc'),
})
export type CostListQuery = z.infer<typeof CostListQuery>
