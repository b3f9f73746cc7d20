/** `GET /api/internal/compare/cohorts` with `CohortQuery`. */
import { z } from 'zod'
import { Count, Period } from '../v1/common.ts'
import { Interval } from '../v1/interval.ts'
import { Ladder, LeftOutSessions, medianUsd, RungGap } from './compare.ts'
import { Measure } from './fair.ts'

const OwnCohort = Ladder.extend({
  /** As it was understood. Null for every session outside the first cohort. */
  filter: z.string().nullable(),
  compactedCount: Count,
  medianUsd,
})

/** Every gap is first minus second. */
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
  /** Per 100 calls. A rate is null under 8 sessions, and a gap also under 10 events. */
  rates: z.array(
    z.object({
      measure: Measure,
      firstPer100: z.number().nullable(),
      secondPer100: z.number().nullable(),
      gapPer100: Interval.nullable(),
    }),
  ),
})
export type OwnCohorts = z.infer<typeof OwnCohorts>
