/** A subscription's limits: what is left of them, their windows, and their percent as a unit. */
import { z } from 'zod'
import { Count, Instant, pageOf } from '../v1/common.ts'
import { Amount, CostListQuery, CountParam } from './common.ts'

const ofAgent = { agent: z.string(), agentName: z.string() }

/** `GET /api/internal/headroom` with `Filter`. Each agent's latest reading of the windows that have not reset. */
export const Headroom = z.object({
  plans: z.array(
    z.object({
      ...ofAgent,
      seenAtMs: z.number(),
      windows: z.array(z.object({ windowMinutes: Count, usedPercent: z.number(), resetsAtMs: z.number() })),
    }),
  ),
})
export type Headroom = z.infer<typeof Headroom>

/** `GET /api/internal/plan-unit` with `Filter`. */
export const PlanUnit = z.object({
  /** How good the fit is, or why the unit is not offered. */
  sentence: z.string(),
  unit: z
    .object({
      ...ofAgent,
      windowMinutes: Count,
      sharePerUsd: z.number(),
      /** False while the filter lets in other agents or people, whose usage is not on this plan. */
      coversFilter: z.boolean(),
      /** The filter that keeps the user's own sessions, where others' are in the index. */
      person: z.string().optional(),
      /** Null where there is nothing to price. */
      headlines: z.object({ compactions: z.string().nullable(), rebuilds: z.string().nullable() }),
    })
    .nullable(),
})
export type PlanUnit = z.infer<typeof PlanUnit>

/** Rounds or rebuilds in a usage window. A place runs from 0, the window's start, to 1, its end. */
const Happenings = z.object({ cost: Amount, places: z.array(z.number()) })

export const UsageWindow = z.object({
  ...ofAgent,
  startedAt: Instant,
  endedAt: Instant,
  /** The highest reading. Null for a window that is inferred. */
  usedPercent: z.number().nullable(),
  /** Where it filled up, or a limit refused a request. */
  limitPlaces: z.array(z.number()),
  /** The part of it that is within the filter's dates, as a filter. */
  shown: z.object({ since: Instant, until: Instant }),
  spend: Amount,
  /** What was used in each of its equal slices. */
  slices: z.array(z.object({ usd: z.number(), tokens: Count })),
  rounds: Happenings,
  /** This includes the rebuild after each round, as the list of rebuilds does. */
  rebuilds: Happenings,
})
export type UsageWindow = z.infer<typeof UsageWindow>

/** Without `minutes`, it lists the shortest windows. `limited` keeps those in which a limit was reached. */
export const UsageWindowQuery = CostListQuery.extend({
  minutes: CountParam.optional(),
  limited: z.stringbool().optional(),
})
export type UsageWindowQuery = z.infer<typeof UsageWindowQuery>

/** `GET /api/internal/usage-windows` with `UsageWindowQuery`. */
export const UsageWindowList = pageOf(UsageWindow).extend({
  headline: z.string(),
  hasManyAgents: z.boolean(),
  /** The length that is listed, among all that there are. */
  minutes: Count,
  lengthsMinutes: z.array(Count),
  limitedCount: Count,
})
export type UsageWindowList = z.infer<typeof UsageWindowList>
