/** `tidemark losses --json`. Like the exports it is promised, so it shares no shape with a page. */
import { z } from 'zod'
import { ConsequenceKind, FactKind, Fate, MessageCounts } from '../pages/memory.ts'
import { Count, certainty, Instant, Trigger } from './common.ts'

const Loss = z.object({
  kind: FactKind,
  text: z.string(),
  at: Instant.nullable(),
  fate: Fate.nullable(),
  habit: z.enum(['say-preference', 'write-it-down']),
})

export const Losses = z.object({
  sessionId: z.string(),
  agent: z.string(),
  rounds: z.array(
    z.object({
      lane: z.string(),
      roundNumber: Count,
      at: Instant.nullable(),
      trigger: Trigger,
      factCount: Count,
      keptCount: Count.nullable(),
      blurredCount: Count.nullable(),
      lostCount: Count.nullable(),
      losses: z.array(Loss),
      moreLosses: z.array(Loss),
      messages: MessageCounts.nullable(),
      consequences: z.array(
        z.object({
          kind: ConsequenceKind,
          before: z.string(),
          after: z.string(),
          costUsd: z.number().nullable(),
        }),
      ),
      ...certainty,
    }),
  ),
})
export type Losses = z.infer<typeof Losses>
