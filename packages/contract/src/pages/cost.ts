import { z } from 'zod'
import { Count, Instant, Period, pageOf } from '../v1/common.ts'
import { tokenCounts } from '../v1/exports.ts'
import { Amount, Money } from './common.ts'
import { UNITS } from './enums.ts'
import { CauseTotal } from './rebuilds.ts'

/** The parts of what rounds cost and saved. */
export const BillMoney = z.object({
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
export type BillPart = keyof typeof BillMoney.shape

export const BillParts = BillMoney.extend({
  roundCount: Count,
  tokens: z.record(BillMoney.keyof(), z.number().nullable()),
})
export type BillParts = z.infer<typeof BillParts>

/** `GET /api/internal/cost` with `Filter`. */
export const Cost = z.object({
  headline: z.string(),
  /** Of the page's views, in each unit. `headline` is that of the compactions in dollars. */
  headlines: z.record(
    z.enum(UNITS),
    z.object({ compactions: z.string(), rebuilds: z.string(), spend: z.string() }),
  ),
  period: Period,
  spend: Amount,
  total: BillParts,
  /** For where there is no round to show. */
  noRoundsSentence: z.string(),
  /**
   * The rounds whose bill and saving are both known in full, so that the figures add up. If there is no such round,
   * it is what is known of them all, and has no net. By unit, as a round with no price is still known in tokens.
   */
  weighed: z.record(z.enum(UNITS), BillParts),
  /** Of the rounds whose payback is known. */
  paybacks: z.object({ roundCount: Count, paidBackCount: Count, medianRequests: z.number().nullable() }),
  /** The causes that occur. That of a round is counted here by what the cache lost, and in its bill against continuing. */
  causes: z.array(CauseTotal),
  /** Sessions whose rebuilds are unknown, and so are not among the causes. */
  unseenSessionCount: Count,
  models: z.array(z.object({ model: z.string(), requestCount: Count, ...tokenCounts, spend: Amount })),
  /** Old clients record a stub for a reply's output. Totals stay as recorded; this is about what they miss. */
  missingOutput: z.object({ requestCount: Count, tokens: Count, cost: Money }),
})
export type Cost = z.infer<typeof Cost>

/** Each `place` is from 0, the window's start, to 1, its end. */
const Happenings = z.object({ cost: Amount, places: z.array(z.number()) })

export const UsageWindow = z.object({
  agent: z.string(),
  agentName: z.string(),
  startedAt: Instant,
  endedAt: Instant,
  /** The part of it that is within the filter's dates, as a filter. */
  shown: z.object({ since: Instant, until: Instant }),
  spend: Amount,
  /** What each quarter hour of it used. */
  quarters: z.array(z.object({ usd: z.number(), tokens: Count })),
  rounds: Happenings,
  /** A round's own is here too, as it is in the list of rebuilds. */
  rebuilds: Happenings,
})
export type UsageWindow = z.infer<typeof UsageWindow>

/** `GET /api/internal/usage-windows` with `CostListQuery`. */
export const UsageWindowList = pageOf(UsageWindow).extend({
  headline: z.string(),
  hasManyAgents: z.boolean(),
})
export type UsageWindowList = z.infer<typeof UsageWindowList>
