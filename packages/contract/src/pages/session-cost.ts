/** The routes about cost under `/api/internal/sessions/:agent/:sessionId`. */
import { z } from 'zod'
import { Count } from '../v1/common.ts'
import { Habits } from './what-if.ts'

export const PaybackQuery = z.object({ recordId: z.string() })
export type PaybackQuery = z.infer<typeof PaybackQuery>

/** `GET /payback`: a round against the same session continued. Both lists are empty if that is unknown. */
export const PaybackCurve = z.object({
  /** Running totals by the number of requests since the round, from 0. */
  spentUsd: z.array(z.number()),
  continuedUsd: z.array(z.number()),
})
export type PaybackCurve = z.infer<typeof PaybackCurve>

export const Option = z.enum(['continue', 'compact', 'fresh'])
export type Option = z.infer<typeof Option>

const Forecast = z.object({
  /** By the number of requests to come, from 0. */
  costsUsd: z.array(z.number()),
  crossoverRequests: Count.nullable(),
  expected: z
    .object({ meanUsd: z.number(), lowUsd: z.number(), highUsd: z.number(), cheaperShare: z.number() })
    .nullable(),
})

export const Outlook = z.object({ forecasts: z.record(Option, Forecast) })
export type Outlook = z.infer<typeof Outlook>

/** `GET /choice`: the prices of going on from the latest request. What to do is the advisor's to say. */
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
