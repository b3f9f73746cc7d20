/** `GET /api/internal/sessions` with `SessionQuery`. */
import { z } from 'zod'
import { Count, Period, pageOf } from '../v1/common.ts'
import { OUTCOMES, TRIGGERS } from '../v1/enums.ts'
import { SessionRow } from '../v1/exports.ts'
import { PagedFilter } from '../v1/filter.ts'
import { CountParam, Order } from './common.ts'
import { CohortText } from './compare.ts'
import { ROUND_GROUPS, SESSION_TYPES, WORK_GROUPS } from './enums.ts'

export const SessionQuery = PagedFilter.extend({
  q: z.string().max(500).optional().describe('Words to find in the title, project or id'),
  minBytes: CountParam.default(0),
  maxBytes: CountParam.optional().describe('Included, like every other bound'),
  minRounds: CountParam.optional().describe('Rounds of its own in the main lane'),
  maxRounds: CountParam.optional(),
  hidesRounds: z.stringbool().optional().describe('Whether its format leaves no trace of a round'),
  unpriced: z
    .string()
    .optional()
    .describe('Only the sessions behind this unpriced model on the Sources page'),
  live: z.stringbool().optional(),
  minRequests: CountParam.optional().describe('Requests of its own in the main lane'),
  maxRequests: CountParam.optional(),
  outcome: z.enum(OUTCOMES).optional(),
  minOutcome: z.enum(OUTCOMES).optional(),
  comparable: z.stringbool().optional().describe('Only the sessions that Compare counts'),
  traced: z.stringbool().optional().describe('Only the sessions that the knee counts'),
  type: z.enum(SESSION_TYPES).optional(),
  judged: z
    .enum(ROUND_GROUPS)
    .optional()
    .describe('Only sessions with such a round that the fair view judges'),
  cohort: CohortText.optional(),
  against: CohortText.optional(),
  side: z
    .enum(['first', 'second', 'overlap'])
    .optional()
    .describe('Which of those cohorts; left out, the first'),
  work: z.enum(WORK_GROUPS).optional().describe('Only the sessions of one group in the comparison of chains'),
  sort: z
    .enum(['ended', 'title', 'project', 'bytes', 'requests', 'rounds', 'peak', 'cost', 'outcome'])
    .default('ended'),
  order: Order.default('desc'),
})
export type SessionQuery = z.infer<typeof SessionQuery>

/** The main lane's context, thinned so that peaks and drops stay. */
const Sparkline = z.object({
  /** Pairs of request index and context tokens. */
  points: z.array(z.tuple([Count, Count])),
  rounds: z.array(z.object({ requestsBefore: Count, trigger: z.enum(TRIGGERS) })),
})
export type Sparkline = z.infer<typeof Sparkline>

export const ListedSession = SessionRow.extend({
  sparkline: Sparkline,
  lastContextTokens: Count.nullable(),
  /** This machine has read some of it, and so has text. */
  isHere: z.boolean(),
  /** Written to on this machine within the last ten minutes. */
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
