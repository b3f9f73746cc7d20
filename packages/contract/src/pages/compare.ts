/** `GET /api/internal/compare` with `Filter`. */
import { z } from 'zod'
import { Count, Outcome, Period } from '../v1/common.ts'
import { Interval } from '../v1/interval.ts'
import { FairView } from './fair.ts'
import { TypicalRound } from './typical.ts'

export const Ladder = z.object({
  sessionCount: Count,
  medianRequests: z.number().nullable(),
  /** One per rung, lowest first. */
  rungs: z.array(
    z.object({
      rung: Outcome,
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

/** Null where no session of the group has a whole cost. */
export const medianUsd = z.number().nullable()

/** The first group minus the second, in the share of sessions at a rung or higher. */
export const RungGap = z.object({
  rung: Outcome,
  raw: Interval.nullable(),
  adjusted: Interval.nullable(),
  /** The two shares whose difference is `adjusted`. */
  likeLengthShares: z.tuple([Interval, Interval]).nullable(),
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
  /** What the first fair view found, or else what public sessions show. */
  headline: z.string(),
  advice: z.string(),
  period: Period,
  sessionCount: Count,
  leftOut: LeftOutSessions,
  /** One per agent that has a round, never pooled. The one with most judged sessions comes first. */
  fair: z.array(FairView),
  /** Stands in for each measure that the first fair view could not judge. */
  publicRound: TypicalRound,
  uncompacted: Cohort.extend({ medianUsd }),
  compacted: Cohort.extend({ medianUsd }),
  /** 0, 1, 2, and 3 or more rounds. */
  byRounds: z.array(Cohort),
  /** For each rung above `none`. */
  gaps: z.array(RungGap),
})
export type Compare = z.infer<typeof Compare>
