import { z } from 'zod'
import { Count } from '../v1/common.ts'
import { Effect } from './fair.ts'

/** One agent's typical round in the main lane. A figure is null if no round has it. */
export const TypicalRound = z.object({
  agent: z.string(),
  agentName: z.string(),
  roundCount: Count,
  /** The three token figures are medians. */
  contextBeforeTokens: z.number().nullable(),
  contextAfterTokens: z.number().nullable(),
  costTokens: z.number().nullable(),
  /** The share of the user's messages dropped by their first round, where its summary can be read. */
  droppedMessageShare: z.number().nullable(),
  changes: z.array(Effect.pick({ measure: true, verdict: true, perRound: true })),
})
export type TypicalRound = z.infer<typeof TypicalRound>

/** `GET /api/internal/typical` with `Filter`: the user's typical round beside that of public sessions. */
export const BesidePublic = z.object({
  /** The typical round of the agent that has most rounds. Null without a round. */
  yours: TypicalRound.nullable(),
  /** The public round of the same agent, or of the commonest public agent if that one has too few. */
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

/** One agent's rounds in the main lane. */
export const AgentRounds = z.object({
  agent: z.string(),
  agentName: z.string(),
  /** Sessions whose format records rounds. */
  sessionCount: Count,
  compactedCount: Count,
  roundCount: Count,
  contextBeforeTokens: Typical,
  contextAfterTokens: Typical,
  /** Context after over context before. */
  keptShare: Typical,
  summaryChars: Typical,
  /** The share of facts that their first round kept. */
  factsKeptShare: Typical,
  billUsd: Typical,
})
export type AgentRounds = z.infer<typeof AgentRounds>

/** `GET /api/internal/compare/agents` with `Filter`. */
export const SideBySide = z.object({ headline: z.string(), agents: z.array(AgentRounds) })
export type SideBySide = z.infer<typeof SideBySide>
