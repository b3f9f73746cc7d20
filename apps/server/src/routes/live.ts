import { Status } from '@tidemark/contract/pages/status'
import type { FastifyInstance } from 'fastify'
import { INTERNAL } from './report-route.ts'

/** The indexer, as far as the server knows it. */
export type StatusFeed = {
  current(): Status
  /** Returns the function that unsubscribes. */
  subscribe(listener: (status: Status) => void): () => void
}

export function addLiveRoutes(app: FastifyInstance, feed: StatusFeed): void {
  app.get(`${INTERNAL}/status`, { schema: { hide: true, response: { 200: Status } } }, () => feed.current())

  app.get(`${INTERNAL}/events`, { sse: 'only', schema: { hide: true } }, async (_request, reply) => {
    const send = (data: Status): Promise<void> => reply.sse.send({ event: 'status', data, retry: 1000 })
    reply.sse.keepAlive()
    const unsubscribe = feed.subscribe((status) => void send(status).catch(unsubscribe))
    reply.sse.onClose(unsubscribe)
    await send(feed.current())
  })
}
