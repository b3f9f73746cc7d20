/** `GET /api/internal/sessions` with `SessionQuery`. */
import { z } from 'zod'
import { Count, Period, pageOf, Trigger } from '../v1/common.ts'
import { SessionRow } from '../v1/exports.ts'

/** The main lane's context, thinned so that peaks and drops stay. */
export const Sparkline = z.object({
  /** Pairs of request index and context tokens. */
  points: z.array(z.tuple([Count, Count])),
  rounds: z.array(z.object({ requestsBefore: Count, trigger: Trigger })),
})
export type Sparkline = z.infer<typeof Sparkline>

export const ListedSession = SessionRow.extend({
  sparkline: Sparkline,
  lastContextTokens: Count.nullable(),
  /** Written to within the last ten minutes. */
  isLive: z.boolean(),
  /** Its format leaves no trace of a round, so a count of 0 says nothing. */
  hidesRounds: z.boolean(),
})
export type ListedSession = z.infer<typeof ListedSession>

export const SessionList = pageOf(ListedSession).extend({
  headline: z.string(),
  period: Period,
  /** Rounds, requests and spend are those within the filter's model and dates. */
  isPart: z.boolean(),
})
export type SessionList = z.infer<typeof SessionList>
