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
    app.get<{ Params: Partial<SessionParams> }>(page, { schema: { hide: true } }, (request, reply) => {
      if (route)
        void answer({ path: route.path, queue: route.queue, values: { ...request.params } }, () => true)
      return reply.sendFile('index.html')
    })
  }
}
