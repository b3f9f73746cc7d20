import { z } from 'zod'
import { Count } from '../v1/common.ts'
import { Effect } from './fair.ts'

/** Of one agent's rounds in the main lane. A figure is null if no round has it. */
export const TypicalRound = z.object({
  agent: z.string(),
  agentName: z.string(),
  roundCount: Count,
  /** These three are medians. */
  contextBeforeTokens: z.number().nullable(),
  contextAfterTokens: z.number().nullable(),
  costTokens: z.number().nullable(),
  /** Of the user's messages at their first round with a readable summary. */
  droppedMessageShare: z.number().nullable(),
  changes: z.array(Effect.pick({ measure: true, verdict: true, perRound: true })),
})
export type TypicalRound = z.infer<typeof TypicalRound>

/** `GET /api/internal/typical` with `Filter`: the user's typical round beside that of public sessions. */
export const BesidePublic = z.object({
  /** Of the agent that has most rounds. Null without a round. */
  yours: TypicalRound.nullable(),
  /** Of the same agent where public sessions have enough of it, and otherwise of the agent they have most of. */
  public: TypicalRound,
})
export type BesidePublic = z.infer<typeof BesidePublic>

/** A median over the rounds that have the figure. */
export const Typical = z.object({
  median: z.number().nullable(),
  isEstimated: z.boolean(),
  roundCount: Count,
  /** Why other rounds, or all, are left out. Null if none is. */
  unknown: z.string().nullable(),
})
export type Typical = z.infer<typeof Typical>

/** Of the rounds in the main lane. */
export const AgentRounds = z.object({
  agent: z.string(),
  agentName: z.string(),
  /** Those whose format records rounds. */
  sessionCount: Count,
  compactedCount: Count,
  roundCount: Count,
  contextBeforeTokens: Typical,
  contextAfterTokens: Typical,
  /** Context after over context before. */
  keptShare: Typical,
  summaryChars: Typical,
  /** Of the facts that met their first round. */
  factsKeptShare: Typical,
  billUsd: Typical,
})
export type AgentRounds = z.infer<typeof AgentRounds>

/** `GET /api/internal/compare/agents` with `Filter`. */
export const SideBySide = z.object({ headline: z.string(), agents: z.array(AgentRounds) })
export type SideBySide = z.infer<typeof SideBySide>
