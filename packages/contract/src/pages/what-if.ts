import { z } from 'zod'
import { Count } from '../v1/common.ts'
import { Amount } from './common.ts'
import { CHOICE_OPTIONS } from './enums.ts'
import { Recommendation } from './savings.ts'

/** What the estimates take a round to be like. */
export const Habits = z.object({
  /** False when the user has too few rounds, and the figures are defaults. */
  isOwn: z.boolean(),
  /** How far above the baseline the context stands after a round. */
  retainedTokens: z.number(),
  /** The start of the context that stays cached whatever happens to the rest. */
  prefixTokens: Count,
  rereadTokens: Count,
  summaryTokens: Count,
})
export type Habits = z.infer<typeof Habits>

const Replayed = z.object({
  cost: Amount,
  roundCount: Count,
  /** The share of sessions with three rounds or more. */
  thirdRoundShare: z.number().nullable(),
})

export const ThresholdRow = Replayed.extend({
  thresholdTokens: Count,
  /** The change in cost from `current`, so −0.1 is a tenth cheaper. */
  change: z.number(),
  heavyChange: z.number(),
  /** Too low for a recent session: see `floorTokens`. */
  isBelowFloor: z.boolean(),
})
export type ThresholdRow = z.infer<typeof ThresholdRow>

/** `GET /api/internal/what-if` with `Filter`. */
export const WhatIf = z.object({
  recommendation: Recommendation,
  sessionCount: Count,
  /** Sessions that are left out, as a model of theirs has no price. */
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

/** `GET /sessions/…/payback`: a round against the same session continued. Both lists are empty if that is unknown. */
export const PaybackCurve = z.object({
  /** Running totals by the number of requests since the round, from 0. */
  spentUsd: z.array(z.number()),
  continuedUsd: z.array(z.number()),
})
export type PaybackCurve = z.infer<typeof PaybackCurve>

export const Forecast = z.object({
  /** By the number of requests to come, from 0. */
  costsUsd: z.array(z.number()),
  /** The first number of requests at which it costs less than continuing. */
  crossoverRequests: Count.nullable(),
  /** Over the likely numbers of requests to come, if those are known. The range is from 10% to 90%. */
  expected: z
    .object({ meanUsd: z.number(), lowUsd: z.number(), highUsd: z.number(), cheaperShare: z.number() })
    .nullable(),
})
export type Forecast = z.infer<typeof Forecast>

export const Outlook = z.object({ forecasts: z.record(z.enum(CHOICE_OPTIONS), Forecast) })
export type Outlook = z.infer<typeof Outlook>

/** `GET /sessions/…/choice`: the prices of going on from the latest request. What to do is the advisor's to say. */
export const ChoiceView = z.object({
  /** Null when the model has no price. */
  outlooks: z.object({ warm: Outlook, cold: Outlook }).nullable(),
  /** The median and the 10% to 90% range of requests to come. Null with too few finished sessions. */
  remaining: z.object({ low: z.number(), median: z.number(), high: z.number() }).nullable(),
  cacheLifetimeMs: Count,
  growthTokens: Count,
  /** Null where auto-compaction is switched off or unknown. A round is then run when the window is full. */
  thresholdTokens: Count.nullable(),
  isSwitchedOff: z.boolean(),
  windowTokens: Count.nullable(),
  habits: Habits,
})
export type ChoiceView = z.infer<typeof ChoiceView>
