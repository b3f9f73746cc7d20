/** `GET /api/internal/usage-windows` with `UsageWindowQuery`. */
import { z } from 'zod'
import { Count, Instant, Paging, pageOf } from '../v1/common.ts'
import { Filter } from '../v1/filter.ts'
import { Amount } from './amount.ts'

export const UsageWindowQuery = Filter.extend({
  ...Paging.shape,
  sort: z.enum(['at', 'cost', 'tokens']).default('cost'),
  order: z.enum(['asc', 'desc']).default('desc'),
})
export type UsageWindowQuery = z.infer<typeof UsageWindowQuery>

/** Each `place` is from 0, the window's start, to 1, its end. */
const Happenings = z.object({ cost: Amount, places: z.array(z.number()) })

export const UsageWindow = z.object({
  agent: z.string(),
  agentName: z.string(),
  startedAt: Instant,
  endedAt: Instant,
  /** The part of it that is within the filter's dates, as a filter. */
  shown: z.object({ since: Instant, until: Instant }),
  spend: Amount,
  /** What each quarter hour of it used. */
  quarters: z.array(z.object({ usd: z.number(), tokens: Count })),
  rounds: Happenings,
  /** A round's own is here too, as it is in the list of rebuilds. */
  rebuilds: Happenings,
})
export type UsageWindow = z.infer<typeof UsageWindow>

export const UsageWindowList = pageOf(UsageWindow).extend({
  headline: z.string(),
  hasManyAgents: z.boolean(),
})
export type UsageWindowList = z.infer<typeof UsageWindowList>
