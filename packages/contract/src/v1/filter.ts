import { z } from 'zod'
import { Paging } from './common.ts'
import { AUTOMATED_CHOICES, GROUPINGS } from './enums.ts'

const DATE_FORMS = 'A local day (2026-03-14), an ISO time, "today", "yesterday", or an age such as 30d'

/** The filters that every page, route and command shares. */
export const Filter = z.object({
  agent: z.string().optional(),
  project: z
    .string()
    .optional()
    .describe("A project's name, remote or any of its folders, or the last parts of one"),
  machine: z.string().optional().describe('Only the sessions of machines with this name, once synced'),
  person: z.string().optional().describe("Only the sessions of this person's machines, once synced"),
  automated: z
    .enum(AUTOMATED_CHOICES)
    .optional()
    .describe(
      'Sessions that a script started. Left out, spend and exports include them, and lists and cohorts do not',
    ),
  repository: z
    .string()
    .optional()
    .describe('Only the requests and rounds in this project, wherever their session began'),
  branch: z.string().optional().describe('Only those on this branch, in any project'),
  pullRequest: z
    .string()
    .optional()
    .describe('Only those of this pull request: its address, "shop#12" or number'),
  model: z.string().optional(),
  since: z.string().optional().describe(DATE_FORMS),
  until: z.string().optional().describe(`${DATE_FORMS}. A day is included whole`),
})
export type Filter = z.infer<typeof Filter>

export const PagedFilter = Filter.extend(Paging.shape)

export const TotalsQuery = Filter.extend({
  by: z.enum(GROUPINGS).optional().describe('With it, the answer is an array with a row for each group'),
})
export type TotalsQuery = z.infer<typeof TotalsQuery>
