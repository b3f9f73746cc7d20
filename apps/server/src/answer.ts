/** Answering a route's question. Both are plain data, so that they can pass between threads. */
import { ask, type Context } from '@tidemark/reports/context'
import { reportFailure } from '@tidemark/reports/safety'
import { ROUTES } from './routes/all.ts'
import type { Thread } from './routes/report-route.ts'

/** `values` have been validated. */
export type Question = { path: string; thread: Thread; values: object }
export type Reply = { json: string } | { statusCode: number; message: string }

/** `withdrawn` aborts when the client no longer waits for the reply. */
export type Answerer = (question: Question, withdrawn: AbortSignal) => Promise<Reply>

export async function answer(context: Context, { path, values }: Question): Promise<Reply> {
  try {
    const route = ROUTES.find((candidate) => candidate.path === path)
    if (!route) throw new Error(`There is no route ${path}.`)
    return { json: JSON.stringify(route.answer.parse(await ask(context, route.report, values))) }
  } catch (error) {
    const { statusCode = 500 } = error as { statusCode?: number }
    return { statusCode, message: reportFailure(context, error) }
  }
}
