/** The fair view: the change across a round, against the change in other sessions at the same call number. */
import { z } from 'zod'
import { Count, Interval } from '../v1/common.ts'
import { OverallVerdict } from '../v1/comparison.ts'
import { EFFECT_VERDICTS, MEASURES } from '../v1/enums.ts'
import { ROUND_GROUPS } from './enums.ts'

export const Effect = z.object({
  measure: z.enum(MEASURES),
  verdict: z.enum(EFFECT_VERDICTS),
  /** Its interval holds for the three measures together. Null without enough data. */
  effectPer100: Interval.nullable(),
  /** The effect as a number of events in the 20 calls after one round. */
  perRound: Interval.nullable(),
  /** A verdict of worse or better with under 20 events after the rounds. */
  restsOnFewEvents: z.boolean(),
})
export type Effect = z.infer<typeof Effect>

export const MeasureEffect = Effect.extend({
  sentence: z.string(),
  /** Set where the change is under way before the round. */
  caveat: z.string().nullable(),
  /** Null without enough data. */
  ratesPer100: z
    .object({
      roundsBefore: z.number(),
      roundsAfter: z.number(),
      controlsBefore: z.number(),
      controlsAfter: z.number(),
    })
    .nullable(),
})
export type MeasureEffect = z.infer<typeof MeasureEffect>

/** The rounds that could be judged, and the sessions that have them. */
const judged = { roundCount: Count, sessionCount: Count }

const Side = z.object({ group: z.enum(ROUND_GROUPS), ...judged })

/** The effect of one group of rounds minus another's. Exploratory: no allowance is made for their number. */
export const Contrast = z.object({
  first: Side,
  second: Side,
  sentence: z.string(),
})
export type Contrast = z.infer<typeof Contrast>

/** Main-lane rounds that could not be judged, each under the first reason that applies. */
const LeftOutRounds = z.object({ tooEarlyCount: Count, noCallsAfterCount: Count, fewControlsCount: Count })
export type LeftOutRounds = z.infer<typeof LeftOutRounds>

export const FairView = z.object({
  agent: z.string(),
  agentName: z.string(),
  /** The verdict on errors and commits together. */
  verdict: OverallVerdict,
  sentence: z.string(),
  /** False if no measure could be judged. The sentence then says what is missing. */
  isJudged: z.boolean(),
  ...judged,
  leftOut: LeftOutRounds,
  measures: z.array(MeasureEffect),
  contrasts: z.array(Contrast),
})
export type FairView = z.infer<typeof FairView>
