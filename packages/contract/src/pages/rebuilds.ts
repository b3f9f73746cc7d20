/** `GET /api/internal/rebuilds` with `RebuildQuery`. */
import { z } from 'zod'
import { Count, Instant, Paging, pageOf } from '../v1/common.ts'
import { Filter } from '../v1/filter.ts'
import { Amount } from './amount.ts'

export const RebuildCause = z.enum([
  'compaction',
  'model-switch',
  'idle',
  'shrink',
  'tools-changed',
  'system-changed',
  'history-changed',
  'effort-switch',
  'restart',
  'thinking-dropped',
  'new-message',
  'unexplained',
])
export type RebuildCause = z.infer<typeof RebuildCause>

const Subtotal = z.object({ rebuildCount: Count, cost: Amount })

const SessionName = z.object({
  sessionId: z.string(),
  agent: z.string(),
  title: z.string().nullable(),
  project: z.string().nullable(),
})

/** The costliest sessions and the rest, which add up to their cause. */
export const SessionSubtotals = z.object({
  costliest: z.array(Subtotal.extend(SessionName.shape)),
  others: Subtotal.extend({ sessionCount: Count }),
})
export type SessionSubtotals = z.infer<typeof SessionSubtotals>

export const CauseTotal = Subtotal.extend({
  cause: RebuildCause,
  sessions: z.object({ usd: SessionSubtotals, tokens: SessionSubtotals }),
})
export type CauseTotal = z.infer<typeof CauseTotal>

export const RebuildQuery = Filter.extend({
  ...Paging.shape,
  cause: RebuildCause.optional(),
  sort: z.enum(['at', 'cost', 'tokens']).default('cost'),
  order: z.enum(['asc', 'desc']).default('desc'),
})
export type RebuildQuery = z.infer<typeof RebuildQuery>

export const ListedRebuild = SessionName.extend({
  lane: z.string(),
  requestIndex: Count,
  at: Instant.nullable(),
  cause: RebuildCause,
  /** Since the request before. */
  gapMs: z.number().nullable(),
  /** Its tokens are those that the cache had lost. */
  cost: Amount,
})
export type ListedRebuild = z.infer<typeof ListedRebuild>

export const RebuildList = pageOf(ListedRebuild)
export type RebuildList = z.infer<typeof RebuildList>
