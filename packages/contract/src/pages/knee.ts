/** `GET /api/internal/compare/knees` with `Filter`. */
import { z } from 'zod'
import { Count, Interval } from '../v1/common.ts'
import { KNEE_FINDINGS } from '../v1/enums.ts'
import { KNEE_MEASURES, SESSION_TYPES } from './enums.ts'

export const ContextBand = z.object({
  fromTokens: Count,
  /** Exclusive; null for the last band. */
  toTokens: Count.nullable(),
  sessionCount: Count,
  /** Calls for errors; reads that could have been repeats for repeat reads. */
  trialCount: Count,
  eventCount: Count,
  /** Null under 5 sessions. It also rises if the sessions that grow large are the troubled ones. */
  per100: z.number().nullable(),
  /** What these sessions would show here if context made no difference to them. */
  expectedPer100: z.number().nullable(),
})
export type ContextBand = z.infer<typeof ContextBand>

export const KneeView = z.object({
  sessionCount: Count,
  finding: z.enum(KNEE_FINDINGS),
  sentence: z.string(),
  kneeTokens: Count.nullable(),
  kneeMeasure: z.enum(KNEE_MEASURES).nullable(),
  /** Every size that could be tested: the rate above it over the rate below, within sessions. */
  cuts: z.array(
    z.object({ measure: z.enum(KNEE_MEASURES), cutTokens: Count, sessionCount: Count, ratio: Interval }),
  ),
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
  byType: z.array(KneeView.extend({ sessionType: z.enum(SESSION_TYPES) })),
})
export type AgentKnee = z.infer<typeof AgentKnee>

export const Knees = z.object({
  headline: z.string(),
  /** The headline is about the first agent. */
  agents: z.array(AgentKnee),
})
export type Knees = z.infer<typeof Knees>
