import type { Report } from '@tidemark/reports/context'
import type { z } from 'zod'

/** Routes shaped for the dashboard's pages. Unlike `/api/v1`, they may change in any release. */
export const INTERNAL = '/api/internal'

/** Each answers one question at a time and has its own memory, so a question waits only for others of its kind. */
export type Queue = 'lists' | 'statistics' | 'session' | 'slow'

/** A GET that validates its question, asks one report, and validates the answer. */
export type Route<Query = unknown, Params = unknown, Answer = unknown> = {
  path: string
  /** Only routes with a summary are promised, and appear in the OpenAPI document. */
  summary?: string
  /** Where it differs from the rest of its group. */
  queue?: Queue
  params?: z.ZodType<Params>
  query?: z.ZodType<Query>
  answer: z.ZodType<Answer>
  report: Report<NoInfer<Query & Params>, NoInfer<Answer | Promise<Answer>>>
}

export type AddRoute = <Query, Params, Answer>(route: Route<Query, Params, Answer>) => void
