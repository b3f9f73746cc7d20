/** `GET /api/internal/cost` with `Filter`. */
import { z } from 'zod'
import { Count, Money, Period } from '../v1/common.ts'
import { Amount, Unit } from './amount.ts'
import { CauseTotal } from './rebuilds.ts'

const parts = z.object({
  /** What the transcripts record of the summarising calls. It is part of the spend. */
  summarisingRecorded: Money,
  /** The rest of them. It comes on top of the recorded spend. */
  summarisingEstimated: Money,
  /** Always an estimate: the premium over a request that was never made. */
  rebuild: Money,
  reread: Money,
  /** The four above. */
  bill: Money,
  /** The carry that the rounds took off later requests, for as long as the window could have held it. */
  saved: Money,
  /** Saved less the bill, and unknown unless both are known in full. */
  net: Money,
})
export type BillPart = keyof typeof parts.shape

export const BillParts = parts.extend({
  roundCount: Count,
  tokens: z.record(parts.keyof(), z.number().nullable()),
})
export type BillParts = z.infer<typeof BillParts>

export const Cost = z.object({
  headline: z.string(),
  /** Of the page's views, in each unit. `headline` is that of the compactions in dollars. */
  headlines: z.record(Unit, z.object({ compactions: z.string(), rebuilds: z.string(), spend: z.string() })),
  period: Period,
  spend: Amount,
  total: BillParts,
  /** For where there is no round to show. */
  noRoundsSentence: z.string(),
  /**
   * The rounds whose bill and saving are both known in full, so that the figures add up. If there is no such round,
   * it is what is known of them all, and has no net. By unit, as a round with no price is still known in tokens.
   */
  weighed: z.record(Unit, BillParts),
  /** Of the rounds whose payback is known. */
  paybacks: z.object({ roundCount: Count, paidBackCount: Count, medianRequests: z.number().nullable() }),
  /** The causes that occur. That of a round is counted here by what the cache lost, and in its bill against continuing. */
  causes: z.array(CauseTotal),
  /** Sessions whose rebuilds are unknown, and so are not among the causes. */
  unseenSessionCount: Count,
  models: z.array(
    z.object({
      model: z.string(),
      requestCount: Count,
      inputTokens: Count.nullable(),
      outputTokens: Count.nullable(),
      cacheReadTokens: Count.nullable(),
      cacheWriteTokens: Count.nullable(),
      spend: Amount,
    }),
  ),
  /** Old clients record a stub for a reply's output. Totals stay as recorded; this is about what they miss. */
  missingOutput: z.object({ requestCount: Count, tokens: Count, cost: Money }),
})
export type Cost = z.infer<typeof Cost>
