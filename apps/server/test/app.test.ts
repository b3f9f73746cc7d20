import { ClaudeTranscript } from '@tidemark/simulator'
import { describe, expect, onTestFinished, test } from 'vitest'
import { contextOf } from '../../../packages/reports/test/support/context.ts'
import { answer } from '../src/answer.ts'
import { buildApp } from '../src/app.ts'

const TOKEN = 's3cret'

/** Requests carry the token, unless they set `authorization` to something else. */
async function serve(access = {}, onQuestion = (_question) => {}) {
  const context = await contextOf([new ClaudeTranscript().prompt('Go').reply().reply().compact().reply()])
  const webFolder = context.scratch.write('web/index.html', '<p>The dashboard').replace('index.html', '')
  const status = {
    isDemo: false,
    timeZone: 'UTC',
    revision: 0,
    progress: { phase: 'idle', doneCount: 0, totalCount: 0, error: null },
  }
  const app = await buildApp({
    answer: (question) => {
      onQuestion(question)
      return answer(context, question)
    },
    feed: { current: () => status, subscribe: () => () => {} },
    webFolder,
    version: '1.0.0',
    access: { token: TOKEN, launchCode: 'once', isTemporary: false, isLoopbackOnly: true, ...access },
  })
  onTestFinished(() => app.close())
  return (url, headers = {}, method = 'GET') =>
    app.inject({ url, headers: { authorization: `Bearer ${TOKEN}`, ...headers }, method })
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
      '/api/v1/rebuilds',
      '/api/v1/limits',
      '/api/v1/facts',
    ])
    expect(
      paths['/api/v1/totals'].get.responses[200].content['application/json'].schema.anyOf[0].required,
    ).toContain('costUsd')
  })
})

test("the list of sessions leaves the server's thread only for one of Compare's groups", async () => {
  const threads = []
  const get = await serve({}, ({ thread }) => threads.push(thread))
  for (const search of ['minRounds=1', 'comparable=false', 'comparable=true', 'traced=true'])
    expect((await get(`/api/internal/sessions?${search}`)).statusCode).toBe(200)
  expect(threads).toEqual(['server', 'server', 'statistics', 'statistics'])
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
})

describe('the token', () => {
  const NOBODY = { authorization: '' }

  async function signIn(get, url = `/?token=${TOKEN}`) {
    const { headers } = await get(url, NOBODY)
    const [address, key] = headers.location.split('#tidemark-key=')
    return { address, key, cookie: headers['set-cookie'].split(';')[0], setCookie: headers['set-cookie'] }
  }

  test.each([
    '/',
    '/index.html',
    '/sessions',
    '/?token=guess',
    '/?token=',
    '/?launch=once',
    '/api/v1/totals',
    '/api/v1/totals?token=guess',
    '/api/v1/openapi.json',
    '/api/internal/events',
  ])('%s is refused without it, in words that say what to do', async (url) => {
    const get = await serve()
    for (const authorization of ['', 'Bearer ', 'Bearer guess']) {
      const answer = await get(url, { authorization })
      expect([answer.statusCode, answer.headers['set-cookie']]).toEqual([401, undefined])
      expect(answer.json().message).toContain('tidemark token')
    }
    expect((await get(url, { ...NOBODY, accept: 'text/html' })).body).toContain('<code>tidemark token</code>')
  })

  test('the cookie, which other ports see too, opens the pages but no data without the key', async () => {
    const get = await serve()
    const { cookie, key } = await signIn(get)
    const statusOf = async (url, headers) => (await get(url, { ...NOBODY, ...headers })).statusCode
    const value = cookie.split('=')[1]

    expect(cookie + key).not.toContain(TOKEN)
    expect(await statusOf('/sessions', { cookie: `other=1; ${cookie}` })).toBe(200)
    expect(await statusOf('/api/v1/totals', { cookie, 'tidemark-key': `older.${key}` })).toBe(200)
    for (const headers of [
      { cookie },
      { cookie, 'tidemark-key': value },
      { authorization: `Bearer ${value}` },
      { 'tidemark-key': key },
    ]) {
      expect(await statusOf('/api/v1/totals', headers)).toBe(401)
      expect(await statusOf('/%61pi/v1/totals', headers)).toBe(401)
    }
  })

  test.each([
    [`/?token=${TOKEN}`, '/'],
    [`/sessions?since=30d&token=+${TOKEN}+&model=opus`, '/sessions?since=30d&model=opus'],
    [`/.//site.example/?token=${TOKEN}`, '/site.example/'],
  ])('signing in at %s leads to %s', async (url, address) => {
    expect((await signIn(await serve(), url)).address).toBe(address)
  })

  test("a temporary server's cookie ends with the browser, and does not replace the lasting one", async () => {
    const lasting = await signIn(await serve())
    const temporary = await signIn(await serve({ token: 'demo', isTemporary: true }), '/?token=demo')
    expect(lasting.setCookie).toMatch(/HttpOnly.*Max-Age=34560000/)
    expect(temporary.setCookie).not.toContain('Max-Age')
    expect(temporary.cookie.split('=')[0]).not.toBe(lasting.cookie.split('=')[0])
  })

  test('beyond loopback any name is answered, with the token', async () => {
    const get = await serve({ isLoopbackOnly: false })
    const host = 'desk.example:4733'
    expect((await get('/api/v1/totals', { host })).statusCode).toBe(200)
    expect((await get('/api/v1/totals', { host, ...NOBODY })).statusCode).toBe(401)
  })
})
