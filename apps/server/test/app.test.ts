import { ClaudeTranscript } from '@tidemark/simulator'
import { describe, expect, onTestFinished, test } from 'vitest'
import { contextOf } from '../../../packages/reports/test/support/context.ts'
import { answer } from '../src/answer.ts'
import { buildApp } from '../src/app.ts'

async function serve(token: string | null = null) {
  const context = await contextOf([new ClaudeTranscript().prompt('Go').reply().reply().compact().reply()])
  const webFolder = context.scratch.write('web/index.html', '<p>The dashboard').replace('index.html', '')
  const status = {
    isDemo: false,
    revision: 0,
    progress: { phase: 'idle', doneCount: 0, totalCount: 0, error: null },
  }
  const app = await buildApp({
    answer: (question) => answer(context, question),
    feed: { current: () => status, subscribe: () => () => {} },
    webFolder,
    version: '1.0.0',
    token,
  })
  onTestFinished(() => app.close())
  return (url, headers = {}, method = 'GET') => app.inject({ url, headers, method })
}

describe('the promised API', () => {
  test('pages through rows', async () => {
    const get = await serve()
    const all = (await get('/api/v1/requests')).json()
    expect(all.total).toBe(3)
    expect((await get('/api/v1/requests?limit=1&offset=2')).json()).toEqual({
      items: [all.items[2]],
      total: 3,
      limit: 1,
      offset: 2,
    })
  })

  test.each([
    ['/api/v1/sessions?limit=0', 400, 'limit'],
    ['/api/v1/sessions?offset=many', 400, 'offset'],
    ['/api/v1/totals?since=soon', 400, 'is not a date'],
    ['/api/internal/sessions/claude-code/nothing', 404, 'no session'],
    ['/api/v1/nothing', 404, 'no such route'],
  ])('%s is refused with the cause', async (url, statusCode, cause) => {
    expect((await (await serve())(url)).json()).toMatchObject({
      statusCode,
      message: expect.stringContaining(cause),
    })
  })

  test('is described, without the routes of the pages', async () => {
    const { paths } = (await (await serve())('/api/v1/openapi.json')).json()
    expect(Object.keys(paths)).toEqual([
      '/api/v1/totals',
      '/api/v1/sessions',
      '/api/v1/rounds',
      '/api/v1/requests',
      '/api/v1/facts',
    ])
    expect(paths['/api/v1/totals'].get.responses[200].content['application/json'].schema.required).toContain(
      'costUsd',
    )
  })
})

describe('safety', () => {
  test.each(['/', '/api/v1/totals', '/api/internal/events', '/api/v1/openapi.json'])(
    '%s refuses a foreign Host or Origin',
    async (url) => {
      const get = await serve()
      for (const host of ['rebound.example', 'localhost.example:80', '127.0.0.1.example'])
        expect((await get(url, { host })).statusCode).toBe(403)
      for (const origin of ['https://site.example', 'http://localhost:9999', 'null']) {
        expect((await get(url, { host: 'localhost:4733', origin })).statusCode).toBe(403)
      }
    },
  )

  test('loopback names are answered, with a strict policy and no CORS header', async () => {
    const get = await serve()
    for (const host of ['localhost:4733', '127.0.0.1:4733', '[::1]:4733']) {
      const { statusCode, headers, body } = await get('/sessions', { host, origin: `http://${host}` })
      expect([statusCode, body]).toEqual([200, '<p>The dashboard'])
      expect(headers['content-security-policy']).toContain("default-src 'self'")
      expect(Object.keys(headers).filter((name) => name.startsWith('access-control'))).toEqual([])
    }
  })

  test('nothing can be written, and no path leads out of the dashboard', async () => {
    const get = await serve()
    expect((await get('/api/v1/sessions', {}, 'DELETE')).statusCode).toBe(404)
    expect((await get('/%2e%2e/data/index.db')).body).not.toContain('SQLite')
  })

  test('beyond loopback every request needs the token, which the first address turns into a cookie', async () => {
    const get = await serve('s3cret')
    const host = 'desk.example:4733'
    for (const url of ['/', '/api/v1/totals', '/api/v1/totals?token=guess'])
      expect((await get(url, { host })).statusCode).toBe(401)
    expect((await get('/api/v1/totals', { host: 'localhost' })).statusCode).toBe(401)

    const { statusCode, headers } = await get('/?token=s3cret', { host })
    expect([statusCode, headers.location]).toEqual([302, '/'])
    const [cookie] = headers['set-cookie'].split(';')
    expect((await get('/api/v1/totals', { host, cookie })).statusCode).toBe(200)
    expect((await get('/api/v1/totals', { host, authorization: 'Bearer s3cret' })).statusCode).toBe(200)
  })
})
