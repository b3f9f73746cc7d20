import type { Report } from '@tidemark/reports/context'
import type { z } from 'zod'

/** Routes shaped for the dashboard's pages. Unlike `/api/v1`, they may change in any release. */
export const INTERNAL = '/api/internal'

/**
 * Where a report runs. Each thread answers one question at a time, so a question waits only for others of its kind.
 * - `server`: quick SQL alone, since every request waits for it.
 * - `session`: loads one whole session, and keeps it for the rest of its page.
 * - `statistics`: loads rows of many sessions.
 * - `slow`: can take seconds.
 */
export type Thread = 'server' | 'session' | 'statistics' | 'slow'

/** A GET that validates its question, asks one report, and validates the answer. */
type Route<Query = unknown, Params = unknown, Answer = unknown> = {
  path: string
  /** Only routes with a summary are promised, and appear in the OpenAPI document. */
  summary?: string
  params?: z.ZodType<Params>
  query?: z.ZodType<Query>
  answer: z.ZodType<Answer>
  report: Report<NoInfer<Query & Params>, NoInfer<Answer | Promise<Answer>>>
}

/** Has the compiler check that the report fits the schemas. */
export function route<Query, Params, Answer>(
  thread: Thread,
  definition: Route<Query, Params, Answer>,
): Route & { thread: Thread } {
  return { ...(definition as Route), thread }
}
