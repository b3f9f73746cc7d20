/** A report's process starts, and loads its rows, while the browser is still loading the page that will ask. */
import type { SessionParams } from '@tidemark/contract/session'
import type { FastifyInstance } from 'fastify'
import type { Answerer } from '../answer.ts'
import { ROUTES } from './all.ts'
import { INTERNAL } from './report-route.ts'
import { SESSION_PATH } from './session.ts'

/** A page's address, and the route whose rows it needs first. */
const FIRST_QUESTIONS = [
  ['/', '/facets'],
  [SESSION_PATH, SESSION_PATH],
] as const

export function addHeadStart(app: FastifyInstance, answer: Answerer): void {
  for (const [page, asked] of FIRST_QUESTIONS) {
    const route = ROUTES.find(({ path }) => path === INTERNAL + asked)
    // One at a time, so that reloading cannot fill the queue with questions that nobody waits for.
    let pending: Promise<unknown> | null = null
    app.get<{ Params: Partial<SessionParams> }>(page, { schema: { hide: true } }, (request, reply) => {
      if (route) {
        const question = { path: route.path, queue: route.queue, values: { ...request.params } }
        pending ??= answer(question, () => true).finally(() => (pending = null))
      }
      return reply.sendFile('index.html')
    })
  }
}
