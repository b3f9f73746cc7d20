/** Assembles the server. Only the command line makes it listen. */
import helmet from '@fastify/helmet'
import sse from '@fastify/sse'
import serveStatic from '@fastify/static'
import swagger from '@fastify/swagger'
import { Problem } from '@tidemark/contract/v1/common'
import Fastify, { type FastifyInstance } from 'fastify'
import { jsonSchemaTransform, serializerCompiler, validatorCompiler } from 'fastify-type-provider-zod'
import type { Answerer } from './answer.ts'
import { type Access, guard } from './guard.ts'
import { ROUTES } from './routes/all.ts'
import { addLiveRoutes, type StatusFeed } from './routes/live.ts'
import { SIGN_IN_STYLE_SOURCE } from './sign-in-page.ts'

export type AppOptions = {
  answer: Answerer
  feed: StatusFeed
  /** The built dashboard. */
  webFolder: string
  version: string
  access: Access
}

const CONTENT_POLICY = {
  defaultSrc: ["'self'"],
  baseUri: ["'none'"],
  formAction: ["'self'"],
  frameAncestors: ["'none'"],
  objectSrc: ["'none'"],
  styleSrc: ["'self'", SIGN_IN_STYLE_SOURCE],
}

function addReportRoutes(app: FastifyInstance, answer: Answerer): void {
  for (const { path, summary, params, query, ...route } of ROUTES) {
    const schema = {
      summary,
      hide: summary === undefined,
      ...(params && { params }),
      ...(query && { querystring: query }),
      response: { 200: route.answer, 400: Problem },
    }
    app.get(path, { schema }, async (request, reply) => {
      const values = { ...(request.query as object), ...(request.params as object) }
      const thread = typeof route.thread === 'string' ? route.thread : route.thread(values)
      const answered = await answer({ path, thread, values }, request.signal)
      if ('json' in answered) return reply.type('application/json').send(answered.json)
      throw Object.assign(new Error(), answered)
    })
  }
}

export async function buildApp(options: AppOptions): Promise<FastifyInstance> {
  const { answer, feed, webFolder, version, access } = options
  // Open event streams would otherwise hold up a shutdown.
  const app = Fastify({ forceCloseConnections: true, routerOptions: { maxParamLength: 1000 } })
  app.setValidatorCompiler(validatorCompiler)
  app.setSerializerCompiler(serializerCompiler)

  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: CONTENT_POLICY },
    strictTransportSecurity: false,
  })
  guard(app, access)
  app.addHook('onRequest', async (request, reply) => {
    // Transcripts stay out of the browser's cache on disk.
    if (request.url.startsWith('/api/')) reply.header('cache-control', 'no-store')
  })
  await app.register(sse)
  await app.register(swagger, {
    openapi: { info: { title: 'Tidemark', version } },
    transform: jsonSchemaTransform,
  })
  await app.register(serveStatic, { root: webFolder })

  addReportRoutes(app, answer)
  addLiveRoutes(app, feed)
  app.get('/api/v1/openapi.json', { schema: { hide: true } }, () => app.swagger())

  app.setNotFoundHandler((request, reply) => {
    // The dashboard does its own routing.
    if (request.method === 'GET' && !/^\/(?:api|assets)\//.test(request.url))
      return reply.sendFile('index.html')
    return reply.code(404).send({ statusCode: 404, error: 'Not Found', message: 'There is no such route.' })
  })
  return app
}
