import { SessionParams } from '@tidemark/contract/pages/common'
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
export type Route = {
  thread: Thread | ((query: object) => Thread)
  path: string
  /** Only routes with a summary are promised, and appear in the OpenAPI document. */
  summary?: string
  params?: z.ZodType
  query?: z.ZodType
  answer: z.ZodType
  report: Report<unknown, unknown>
}

/** With it, the compiler checks that a report fits its schemas. */
type RouteMaker<Params> = <Answer, Query>(
  thread: Thread | ((query: NoInfer<Query>) => Thread),
  path: string,
  report: Report<NoInfer<Query & Params>, NoInfer<Answer | Promise<Answer>>>,
  answer: z.ZodType<Answer>,
  query?: z.ZodType<Query>,
) => Route

export const route: RouteMaker<unknown> = (thread, path, report, answer, query) =>
  ({ thread, path, report, answer, query }) as Route

/** Its path follows the address of one session. */
export const sessionRoute: RouteMaker<z.infer<typeof SessionParams>> = (...row) => {
  const [thread, subpath, report, answer, query] = row
  const path = `/sessions/:agent/:sessionId${subpath}`
  return { thread, path, params: SessionParams, report, answer, query } as Route
}
