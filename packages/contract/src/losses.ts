/** `tidemark losses --json`. Like the exports it is promised, so it shares no shape with a page. */
import { z } from 'zod'
import { Count, certainty, Instant, Trigger } from './common.ts'
import { ConsequenceKind, FactKind, Fate, Habit } from './memory.ts'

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
      losses: z.array(
        z.object({ kind: FactKind, text: z.string(), fate: Fate.nullable(), habit: Habit.nullable() }),
      ),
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
