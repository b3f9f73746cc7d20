/** `GET /api/internal/rounds` with `RoundQuery`. */
import { z } from 'zod'
import { Count, pageOf } from '../v1/common.ts'
import { TRIGGERS } from '../v1/enums.ts'
import { RoundRow } from '../v1/exports.ts'
import { PagedFilter } from '../v1/filter.ts'
import { Order } from './common.ts'
import { BillMoney } from './cost.ts'
import { UNITS } from './enums.ts'

export const RoundQuery = PagedFilter.extend({
  trigger: z.enum(TRIGGERS).optional(),
  weighed: z.enum(UNITS).optional().describe("Only the rounds that the Cost page's bill covers in this unit"),
  sort: z.enum(['at', 'bill', 'tokens']).default('at'),
  order: Order.default('asc'),
})
export type RoundQuery = z.infer<typeof RoundQuery>

export const Payback = z.object({
  /** The requests from the round up to the next one, or to the end of its lane. */
  requestCount: Count,
  breakEvenRequests: Count.nullable(),
  /** How many more requests a round that did not pay back would have needed. Null if no number would do. */
  moreRequests: Count.nullable(),
  rereadFileCount: Count,
  windowTokens: Count,
  /** The first request that would not have fitted in the window without the round. The saving stops there. */
  fullAtRequests: Count.nullable(),
})
export type Payback = z.infer<typeof Payback>

/** A round with the figures that pages add to the exported ones. */
export const BilledRound = RoundRow.extend({
  sessionTitle: z.string().nullable(),
  project: z.string().nullable(),
  isInherited: z.boolean(),
  /** How many of its lane's requests came before it. */
  requestsBefore: Count,
  /** Context after over context before. */
  keptShare: z.number().nullable(),
  /** Summary bytes over segment bytes. */
  survivedShare: z.number().nullable(),
  ...BillMoney.pick({ bill: true, saved: true, net: true }).shape,
  /** The bill and the net saving in tokens. */
  tokens: z.object({ bill: z.number().nullable(), net: z.number().nullable() }),
  /** Null without a request on both sides, or with a part of the bill unknown. */
  payback: Payback.nullable(),
})
export type BilledRound = z.infer<typeof BilledRound>

export const RoundList = pageOf(BilledRound).extend({
  noRoundsSentence: z.string().nullable(),
  /** The median over every round that matches, on any page. */
  medianKeptShare: z.number().nullable(),
})
export type RoundList = z.infer<typeof RoundList>
