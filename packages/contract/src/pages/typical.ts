/** `GET /api/internal/typical` with `Filter`: the user's typical round beside that of public sessions. */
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

export const BesidePublic = z.object({
  /** Of the agent that has most rounds. Null without a round. */
  yours: TypicalRound.nullable(),
  /** Of the same agent where public sessions have enough of it, and otherwise of the agent they have most of. */
  public: TypicalRound,
})
export type BesidePublic = z.infer<typeof BesidePublic>
