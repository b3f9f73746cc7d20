import { z } from 'zod'
import { Count, Interval, Period } from '../v1/common.ts'
import { MEASURES, OUTCOMES } from '../v1/enums.ts'
import { Filter } from '../v1/filter.ts'
import { FairView } from './fair.ts'
import { TypicalRound } from './typical.ts'

export const Ladder = z.object({
  sessionCount: Count,
  medianRequests: z.number().nullable(),
  /** One per rung, lowest first. */
  rungs: z.array(
    z.object({
      rung: z.enum(OUTCOMES),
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
const medianUsd = z.number().nullable()

/** The first group minus the second, in the share of sessions at a rung or higher. */
export const RungGap = z.object({
  rung: z.enum(OUTCOMES),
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

/** `GET /api/internal/compare` with `Filter`. */
export const Compare = z.object({
  /** What the first fair view found, or else what public sessions show. */
  headline: z.string(),
  advice: z.string(),
  period: Period,
  sessionCount: Count,
  leftOut: LeftOutSessions,
  /** One per agent that has a round, never pooled. The one with most judged sessions comes first. */
  fair: z.array(FairView),
  /** Public sessions stand in for each measure that the first fair view could not judge. */
  publicRound: TypicalRound,
  uncompacted: Cohort.extend({ medianUsd }),
  compacted: Cohort.extend({ medianUsd }),
  /** 0, 1, 2, and 3 or more rounds. */
  byRounds: z.array(Cohort),
  /** One gap for each rung above `none`. */
  gaps: z.array(RungGap),
})
export type Compare = z.infer<typeof Compare>

export const CohortText = z.string().max(2000)

/** Two cohorts of the user's own, within the shared filters. */
export const CohortQuery = Filter.extend({
  cohort: CohortText.describe('Terms such as "project:shop since:2026-03-01"'),
  against: CohortText.optional().describe('The same for the second cohort; left out, every other session'),
})
export type CohortQuery = z.infer<typeof CohortQuery>

const OwnCohort = Ladder.extend({
  /** The filter as it was understood. Null for every session outside the first cohort. */
  filter: z.string().nullable(),
  compactedCount: Count,
  medianUsd,
})

/** `GET /api/internal/compare/cohorts`. Every gap is the first cohort minus the second. */
export const OwnCohorts = z.object({
  headline: z.string(),
  period: Period,
  /** Sessions that match both filters. They count in neither cohort. */
  overlapCount: Count,
  leftOut: LeftOutSessions,
  first: OwnCohort,
  second: OwnCohort,
  /** For each rung above `none`, in the share of sessions at that rung or higher. */
  gaps: z.array(RungGap),
  /** Events per 100 calls. A rate is null under 8 sessions, and a gap also under 10 events. */
  rates: z.array(
    z.object({
      measure: z.enum(MEASURES),
      firstPer100: z.number().nullable(),
      secondPer100: z.number().nullable(),
      gapPer100: Interval.nullable(),
    }),
  ),
})
export type OwnCohorts = z.infer<typeof OwnCohorts>
