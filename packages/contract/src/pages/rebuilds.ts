/** `GET /api/internal/rebuilds` with `RebuildQuery`. */
import { z } from 'zod'
import { Count, Instant, pageOf, SessionName } from '../v1/common.ts'
import { REBUILD_CAUSES } from '../v1/enums.ts'
import { Amount, CostListQuery } from './common.ts'

const Subtotal = z.object({ rebuildCount: Count, cost: Amount })

/** The costliest sessions and the rest, which add up to their cause. */
export const SessionSubtotals = z.object({
  costliest: z.array(Subtotal.extend(SessionName.shape)),
  others: Subtotal.extend({ sessionCount: Count }),
})
export type SessionSubtotals = z.infer<typeof SessionSubtotals>

export const CauseTotal = Subtotal.extend({
  cause: z.enum(REBUILD_CAUSES),
  sessions: z.object({ usd: SessionSubtotals, tokens: SessionSubtotals }),
})
export type CauseTotal = z.infer<typeof CauseTotal>

export const RebuildQuery = CostListQuery.extend({ cause: z.enum(REBUILD_CAUSES).optional() })
export type RebuildQuery = z.infer<typeof RebuildQuery>

export const ListedRebuild = SessionName.extend({
  lane: z.string(),
  requestIndex: Count,
  at: Instant.nullable(),
  cause: z.enum(REBUILD_CAUSES),
  /** The time since the request before. */
  gapMs: z.number().nullable(),
  /** The tokens of this amount are those that the cache had lost. */
  cost: Amount,
})
export type ListedRebuild = z.infer<typeof ListedRebuild>

export const RebuildList = pageOf(ListedRebuild)
export type RebuildList = z.infer<typeof RebuildList>
