/** `tidemark report --json`. Like the exports it is promised, so it is flat and shares no shape with a page. */
import { z } from 'zod'
import { Count, certainty, Period } from './common.ts'

const Usd = z.number().nullable()

export const Report = z.object({
  headline: z.string(),
  /** Whether compaction goes with worse work. */
  verdict: z.string(),
  period: Period,
  /** The three changes that would have saved most. `savingUsd` is always an estimate. */
  changes: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      evidence: z.string(),
      remedy: z.string(),
      paste: z.string().nullable(),
      savingUsd: Usd,
    }),
  ),
  /** These two count only sessions of `minBytes` or more. */
  sessionCount: Count,
  compactedSessionCount: Count,
  minBytes: Count,
  roundCount: Count,
  costUsd: Usd,
  carryUsd: Usd,
  billUsd: Usd,
  netSavingUsd: Usd,
  /** Some of these dollars leave out a part that is unpriced or unknown. */
  isCostPartial: z.boolean(),
  rereadRate: z.number().nullable(),
  ...certainty,
})
export type Report = z.infer<typeof Report>
