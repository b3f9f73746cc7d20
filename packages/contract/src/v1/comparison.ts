/** `tidemark compare --json`. These shapes are promised, so none is derived from a page's. */
import { z } from 'zod'
import { Count, Interval, Period } from './common.ts'
import { EFFECT_VERDICTS, KNEE_FINDINGS, MEASURES, OUTCOMES } from './enums.ts'

export const OverallVerdict = z.enum([...EFFECT_VERDICTS, 'mixed'])

/** An estimate is null where the data are too few. */
const Estimate = Interval.nullable()

/** Two groups of sessions. A gap is the first's figure less the second's. */
const groups = {
  headline: z.string(),
  period: Period,
  firstSessionCount: Count,
  secondSessionCount: Count,
  leftOutSessionCount: Count,
  /** For each outcome above `none`, the share of sessions that reached it or a higher one. */
  outcomes: z.array(
    z.object({
      outcome: z.enum(OUTCOMES),
      firstShare: Estimate,
      secondShare: Estimate,
      rawGap: Estimate,
      likeLengthGap: Estimate,
    }),
  ),
}

/** The first group is the compacted sessions, and the second the others. */
export const Comparison = z.object({
  ...groups,
  /** One verdict for each agent that has a round. Its counts cover only what could be judged. */
  verdicts: z.array(
    z.object({
      agent: z.string(),
      verdict: OverallVerdict,
      roundCount: Count,
      sessionCount: Count,
      effects: z.array(
        z.object({
          measure: z.enum(MEASURES),
          verdict: z.enum(EFFECT_VERDICTS),
          effectPer100Calls: Estimate,
          restsOnFewEvents: z.boolean(),
        }),
      ),
    }),
  ),
  knees: z.array(
    z.object({ agent: z.string(), finding: z.enum(KNEE_FINDINGS), kneeTokens: Count.nullable() }),
  ),
})
export type Comparison = z.infer<typeof Comparison>

/** What `compare --cohort` prints. That cohort is the first group. */
export const CohortComparison = z.object({
  ...groups,
  rates: z.array(
    z.object({
      measure: z.enum(MEASURES),
      firstPer100Calls: z.number().nullable(),
      secondPer100Calls: z.number().nullable(),
      gapPer100Calls: Estimate,
    }),
  ),
})
export type CohortComparison = z.infer<typeof CohortComparison>
