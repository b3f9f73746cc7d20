/** `GET /api/internal/what-if` with `Filter`. */
import { z } from 'zod'
import { Count } from '../v1/common.ts'
import { Amount } from './amount.ts'
import { Recommendation } from './savings.ts'

/** What the estimates take a round to be like. */
export const Habits = z.object({
  /** Otherwise there are too few rounds, and these are defaults. */
  isOwn: z.boolean(),
  retainedTokens: z.number(),
  prefixTokens: Count,
  rereadTokens: Count,
  summaryTokens: Count,
})
export type Habits = z.infer<typeof Habits>

const Replayed = z.object({
  cost: Amount,
  roundCount: Count,
  /** Of the sessions, those with three rounds or more. */
  thirdRoundShare: z.number().nullable(),
})

export const ThresholdRow = Replayed.extend({
  thresholdTokens: Count,
  /** Against `current`, so −0.1 is a tenth cheaper. */
  change: z.number(),
  heavyChange: z.number(),
  /** Too low for a recent session: see `floorTokens`. */
  isBelowFloor: z.boolean(),
})
export type ThresholdRow = z.infer<typeof ThresholdRow>

export const WhatIf = z.object({
  recommendation: Recommendation,
  sessionCount: Count,
  /** Left out, as a model of theirs has no price. */
  unpricedSessionCount: Count,
  /** The lowest threshold that leaves every recent session room to work after a round. */
  floorTokens: Count,
  /** Each session replayed at the threshold that it had. */
  current: Replayed,
  /** Empty when there is nothing to replay. */
  thresholds: z.array(ThresholdRow),
  habits: Habits,
  /** How many times the usual re-reading `heavyChange` assumes. */
  heavyRereadFactor: z.number(),
})
export type WhatIf = z.infer<typeof WhatIf>
