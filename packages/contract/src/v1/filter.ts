import { z } from 'zod'
import { Unit } from '../pages/amount.ts'
import { RoundGroup } from '../pages/fair.ts'
import { SessionType } from '../pages/knee.ts'
import { WorkGroup } from '../pages/work-group.ts'
import { AUTOMATED_CHOICES } from './automated.ts'
import { Count, Outcome, Paging, Trigger } from './common.ts'

const DATE_FORMS = 'A local day (2026-03-14), an ISO time, "today", "yesterday", or an age such as 30d'

/** The filters that every page, route and command shares. */
export const Filter = z.object({
  agent: z.string().optional(),
  project: z
    .string()
    .optional()
    .describe("A project's name, remote or any of its folders, or the last parts of one"),
  automated: z
    .enum(AUTOMATED_CHOICES)
    .optional()
    .describe(
      'Sessions that a script started. Left out, spend and exports include them, and lists and cohorts do not',
    ),
  model: z.string().optional(),
  since: z.string().optional().describe(DATE_FORMS),
  until: z.string().optional().describe(`${DATE_FORMS}. A day is included whole`),
})
export type Filter = z.infer<typeof Filter>

const DEFAULT_SIZE_FLOOR_BYTES = 50_000

const Whole = z.coerce.number().pipe(Count)

export const FlooredFilter = Filter.extend({ minBytes: Whole.default(DEFAULT_SIZE_FLOOR_BYTES) })
export type FlooredFilter = z.infer<typeof FlooredFilter>

const CohortText = z.string().max(2000)

/** Two cohorts of the user's own, within the shared filters. */
export const CohortQuery = Filter.extend({
  cohort: CohortText.describe('Terms such as "project:shop since:2026-03-01"'),
  against: CohortText.optional().describe('The same for the second cohort; left out, every other session'),
})
export type CohortQuery = z.infer<typeof CohortQuery>

const Order = z.enum(['asc', 'desc'])

export const SessionQuery = Filter.extend({
  ...Paging.shape,
  q: z.string().max(500).optional().describe('Words to find in the title, project or id'),
  minBytes: Whole.default(0),
  maxBytes: Whole.optional().describe('Included, like every other bound'),
  minRounds: Whole.optional().describe('Rounds of its own in the main lane'),
  maxRounds: Whole.optional(),
  hidesRounds: z.stringbool().optional().describe('Whether its format leaves no trace of a round'),
  unpriced: z
    .string()
    .optional()
    .describe('Only the sessions behind this unpriced model on the Sources page'),
  live: z.stringbool().optional(),
  minRequests: Whole.optional().describe('Requests of its own in the main lane'),
  maxRequests: Whole.optional(),
  outcome: Outcome.optional(),
  minOutcome: Outcome.optional(),
  comparable: z.stringbool().optional().describe('Only the sessions that Compare counts'),
  traced: z.stringbool().optional().describe('Only the sessions that the knee counts'),
  type: SessionType.optional(),
  judged: RoundGroup.optional().describe('Only sessions with such a round that the fair view judges'),
  cohort: CohortText.optional(),
  against: CohortText.optional(),
  side: z
    .enum(['first', 'second', 'overlap'])
    .optional()
    .describe('Which of those cohorts; left out, the first'),
  work: WorkGroup.optional().describe('Only the sessions of one group in the comparison of chains'),
  sort: z
    .enum(['ended', 'title', 'project', 'bytes', 'requests', 'rounds', 'peak', 'cost', 'outcome'])
    .default('ended'),
  order: Order.default('desc'),
})
export type SessionQuery = z.infer<typeof SessionQuery>

export const RoundQuery = Filter.extend({
  ...Paging.shape,
  trigger: Trigger.optional(),
  weighed: Unit.optional().describe("Only the rounds that the Cost page's bill covers in this unit"),
  sort: z.enum(['at', 'bill', 'tokens']).default('at'),
  order: Order.default('asc'),
})
export type RoundQuery = z.infer<typeof RoundQuery>
