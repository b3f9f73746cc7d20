/** `GET /api/internal/compare/agents` with `Filter`. */
import { z } from 'zod'
import { Count } from '../v1/common.ts'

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

export const SideBySide = z.object({ headline: z.string(), agents: z.array(AgentRounds) })
export type SideBySide = z.infer<typeof SideBySide>
