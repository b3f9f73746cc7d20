import { z } from 'zod'
import { Count, Period } from '../v1/common.ts'
import { Amount, Money } from './common.ts'
import { UNITS } from './enums.ts'
import { CauseTotal } from './rebuilds.ts'

/** The parts of what rounds cost and saved. */
export const BillMoney = z.object({
  /** What the transcripts record of the summarising calls. It is part of the spend. */
  summarisingRecorded: Money,
  /** The summarising that is not recorded. It comes on top of the recorded spend. */
  summarisingEstimated: Money,
  /** Always an estimate: the premium over a request that was never made. */
  rebuild: Money,
  reread: Money,
  /** The sum of the four parts above. */
  bill: Money,
  /** The carry that the rounds took off later requests, for as long as the window could have held it. */
  saved: Money,
  /** Saved less the bill, and unknown unless both are known in full. */
  net: Money,
})
export type BillPart = keyof typeof BillMoney.shape

export const BillParts = BillMoney.extend({
  roundCount: Count,
  tokens: z.record(BillMoney.keyof(), z.number().nullable()),
})
export type BillParts = z.infer<typeof BillParts>

/** `GET /api/internal/cost` with `Filter`. */
export const Cost = z.object({
  headline: z.string(),
  /** The headline of each view, in each unit. `headline` repeats that of the compactions in dollars. */
  headlines: z.record(
    z.enum(UNITS),
    z.object({ compactions: z.string(), rebuilds: z.string(), spend: z.string() }),
  ),
  period: Period,
  spend: Amount,
  total: BillParts,
  /** The sentence to show when there is no round. */
  noRoundsSentence: z.string(),
  /**
   * The rounds whose bill and saving are both known in full, so that the figures add up. If there is no such round,
   * it is what is known of them all, and has no net. By unit, as a round with no price is still known in tokens.
   */
  weighed: z.record(z.enum(UNITS), BillParts),
  /** These figures cover the rounds whose payback is known. */
  paybacks: z.object({ roundCount: Count, paidBackCount: Count, medianRequests: z.number().nullable() }),
  /**
   * The causes that occur. A rebuild after a round is priced here by what the cache lost, but in the bill against
   * continuing.
   */
  causes: z.array(CauseTotal),
  /** Sessions whose rebuilds are unknown, and so are not among the causes. */
  unseenSessionCount: Count,
  /** An estimate of the output that totals miss, because old clients record a stub for a reply's length. */
  missingOutput: z.object({ requestCount: Count, tokens: Count, cost: Money }),
})
export type Cost = z.infer<typeof Cost>
