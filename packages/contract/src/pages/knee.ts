/** `GET /api/internal/compare/knees` with `Filter`. */
import { z } from 'zod'
import { Count } from '../v1/common.ts'
import { Interval } from '../v1/interval.ts'

export const SessionType = z.enum(['building', 'debugging', 'exploring', 'reviewing'])
export type SessionType = z.infer<typeof SessionType>

export const KneeMeasure = z.enum(['errors', 'repeatReads'])
export type KneeMeasure = z.infer<typeof KneeMeasure>

export const ContextBand = z.object({
  fromTokens: Count,
  /** Exclusive; null for the last band. */
  toTokens: Count.nullable(),
  sessionCount: Count,
  /** Calls for errors; reads that could have been repeats for repeat reads. */
  trialCount: Count,
  eventCount: Count,
  /** Null under 5 sessions. */
  per100: z.number().nullable(),
  /** What these sessions would show here if context made no difference to them. */
  expectedPer100: z.number().nullable(),
})
export type ContextBand = z.infer<typeof ContextBand>

export const KneeView = z.object({
  sessionCount: Count,
  finding: z.enum(['knee', 'none', 'not-enough-data']),
  sentence: z.string(),
  kneeTokens: Count.nullable(),
  kneeMeasure: KneeMeasure.nullable(),
  /** Every size that could be tested: the rate above it over the rate below, within sessions. */
  cuts: z.array(z.object({ measure: KneeMeasure, cutTokens: Count, sessionCount: Count, ratio: Interval })),
  bands: z.object({ errors: z.array(ContextBand), repeatReads: z.array(ContextBand) }),
  /** Where the first round usually falls. Null under 3 compacted sessions. */
  firstRound: z
    .object({ sessionCount: Count, medianContextTokens: z.number(), medianCalls: z.number() })
    .nullable(),
})
export type KneeView = z.infer<typeof KneeView>

export const AgentKnee = z.object({
  agent: z.string(),
  agentName: z.string(),
  /** The overall finding, and any type's own knee. */
  sentence: z.string(),
  advice: z.string(),
  overall: KneeView,
  byType: z.array(KneeView.extend({ sessionType: SessionType })),
})
export type AgentKnee = z.infer<typeof AgentKnee>

export const Knees = z.object({
  headline: z.string(),
  /** The headline speaks of the first. */
  agents: z.array(AgentKnee),
})
export type Knees = z.infer<typeof Knees>
