/** `GET /api/internal/compare` with `Filter`. */
import { z } from 'zod'
import { Count, Outcome, Period } from './common.ts'
import { FairView } from './fair.ts'
import { Interval } from './interval.ts'

export const Ladder = z.object({
  sessionCount: Count,
  medianRequests: z.number().nullable(),
  /** One per rung, lowest first. */
  rungs: z.array(
    z.object({
      rung: Outcome,
      /** Sessions whose highest rung this is. */
      count: Count,
      /** Sessions at this rung or higher. */
      reachedCount: Count,
      /** Null under 5 sessions. */
      reachedShare: Interval.nullable(),
    }),
  ),
})
export type Ladder = z.infer<typeof Ladder>

export const Cohort = z.object({
  label: z.string(),
  minRounds: Count,
  maxRounds: Count.nullable(),
  ...Ladder.shape,
})
export type Cohort = z.infer<typeof Cohort>

export const Tally = z.object({ sessionCount: Count, reachedCount: Count, reachedShare: Interval.nullable() })
export type Tally = z.infer<typeof Tally>

export const LengthBand = z.object({
  minRequests: Count,
  maxRequests: Count.nullable(),
  /** It has 3 or more sessions of each kind. */
  isUsed: z.boolean(),
})
export type LengthBand = z.infer<typeof LengthBand>

/** Compacted minus uncompacted, in the share of sessions at a rung or higher. */
export const RungGap = z.object({
  rung: Outcome,
  raw: Interval.nullable(),
  adjusted: Interval.nullable(),
  bands: z.array(LengthBand.extend({ compacted: Tally, uncompacted: Tally })),
})
export type RungGap = z.infer<typeof RungGap>

export const LeftOutSessions = z.object({
  /** No request of their own in the main lane. */
  emptyCount: Count,
  /** Their format does not record rounds. */
  hiddenCount: Count,
  /** Forks that start from another session's summary. The user's own cohorts keep them. */
  inheritedCount: Count,
  /** Sessions that carry on another's work. The user's own cohorts keep them. */
  continuationCount: Count,
  /** The second pass has not reached them. */
  pendingCount: Count,
})
export type LeftOutSessions = z.infer<typeof LeftOutSessions>

export const Compare = z.object({
  /** The verdict of the first fair view. */
  headline: z.string(),
  period: Period,
  sessionCount: Count,
  leftOut: LeftOutSessions,
  /** One per agent that has a round, never pooled. The one with most judged sessions comes first. */
  fair: z.array(FairView),
  /** The raw and the length-adjusted view in a sentence. Neither is a verdict. */
  outcomesSentence: z.string(),
  /** Why the views disagree. Null when they do not. */
  disagreement: z.string().nullable(),
  uncompacted: Cohort,
  compacted: Cohort,
  /** 0, 1, 2, and 3 or more rounds. */
  byRounds: z.array(Cohort),
  /** For each rung above `none`. */
  gaps: z.array(RungGap),
})
export type Compare = z.infer<typeof Compare>
