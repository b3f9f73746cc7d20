/**
 * Who may talk to the server. It holds private transcripts, and any web page or user of the machine can send it a request.
 *
 * A program sends the token. A browser trades it for a cookie and a page key. The cookie alone opens only the
 * dashboard's files, because browsers also send it to every other port of the host. The key is kept in the page's
 * storage, which no other port can read.
 */
import { createHash, createHmac, timingSafeEqual } from 'node:crypto'
import { PAGE_KEY, PAGE_KEY_SEPARATOR } from '@tidemark/contract/words/sign-in'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { isOwnUser } from './peer.ts'
import { signInPage } from './sign-in-page.ts'

export type Access = {
  token: string
  /** The token ends with the server, so a browser need not keep its cookie. */
  isTemporary: boolean
  /** Signs in one browser, if the system says that the server's own user runs it. Others may see this code. */
  launchCode: string
  /** The server listens on loopback, so any other name is a web page that rebinds its own to this port. */
  isLoopbackOnly: boolean
}

type BrowserKeys = { cookie: string; pageKey: string }

const LOOPBACK_HOST = /^(?:localhost|127(?:\.\d{1,3}){3}|\[?::1\]?)$/i
/** The longest that browsers allow. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60
const HOW_TO_SIGN_IN =
  'Open the address that Tidemark printed when it started. A program sends "Authorization: Bearer TOKEN", with the token that "tidemark token" prints.'

export function isLoopback(host: string): boolean {
  return LOOPBACK_HOST.test(host)
}

function refuse(reply: FastifyReply, statusCode: 401 | 403, message: string): FastifyReply {
  return reply
    .code(statusCode)
    .send({ statusCode, error: statusCode === 401 ? 'Unauthorized' : 'Forbidden', message })
}

function isSecret(given: unknown, secret: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest()
  return typeof given === 'string' && timingSafeEqual(digest(given.trim()), digest(secret))
}

const queryOf = (request: FastifyRequest): Record<string, unknown> => request.query as Record<string, unknown>

function hasOwnOrigin({ headers, host }: FastifyRequest): boolean {
  return headers.origin === undefined || URL.parse(headers.origin)?.host === host.toLowerCase()
}

/** Neither gives away the token or the other. Each token's cookie has its own name, so a demo signs nobody out. */
function browserKeysOf(token: string): BrowserKeys {
  const derive = (purpose: string): string => createHmac('sha256', token).update(purpose).digest('base64url')
  return { cookie: `tidemark_${derive('name').slice(0, 8)}=${derive('cookie')}`, pageKey: derive('page') }
}

function hasPageKey(request: FastifyRequest, pageKey: string): boolean {
  // An event stream cannot be given a header.
  const sent = request.headers[PAGE_KEY] ?? queryOf(request)[PAGE_KEY]
  return typeof sent === 'string' && sent.split(PAGE_KEY_SEPARATOR).some((key) => isSecret(key, pageKey))
}

/** An API address opened by hand has no page key. It is safe to answer when no other user or page sent it. */
async function isOwnVisit({ headers, socket }: FastifyRequest): Promise<boolean> {
  return !headers['sec-fetch-site']?.endsWith('-site') && (await isOwnUser(socket))
}

function withoutCredentials(url: string): string {
  const [path = '', ...rest] = url.split('?')
  const pairs = rest.join('?').split('&')
  const query = pairs.filter((pair) => !/^(?:token=|launch=|$)/.test(pair)).join('&')
  // Two leading slashes would name another host.
  return path.replace(/^[/\\]*/, '/') + (query && `?${query}`)
}

function askForToken(request: FastifyRequest, reply: FastifyReply): FastifyReply {
  reply.headers({ 'www-authenticate': 'Bearer', 'cache-control': 'no-store' })
  if (!request.headers.accept?.includes('text/html')) return refuse(reply, 401, HOW_TO_SIGN_IN)
  const wasTokenWrong = queryOf(request).token !== undefined
  return reply.code(401).type('text/html; charset=utf-8').send(signInPage(wasTokenWrong))
}

export function guard(app: FastifyInstance, access: Access): void {
  const { cookie, pageKey } = browserKeysOf(access.token)
  const lifetime = access.isTemporary ? '' : `; Max-Age=${COOKIE_SECONDS}`
  let isLaunched = false

  async function takeLaunchCode(request: FastifyRequest): Promise<boolean> {
    if (isLaunched || !isSecret(queryOf(request).launch, access.launchCode)) return false
    if (!(await isOwnUser(request.socket))) return false
    isLaunched = true
    return true
  }

  app.addHook('onRequest', async (request, reply) => {
    const { headers } = request
    if (!hasOwnOrigin(request)) return refuse(reply, 403, 'Requests from other origins are refused.')
    if (access.isLoopbackOnly && !isLoopback(request.hostname))
      return refuse(reply, 403, 'Tidemark answers only to localhost and 127.0.0.1.')

    // The matched route, since an address can spell `/api/` in other ways.
    const isApi = request.routeOptions.url?.startsWith('/api/') === true
    if (isSecret(queryOf(request).token, access.token) || (await takeLaunchCode(request))) {
      if (isApi) return undefined
      return reply
        .header('set-cookie', `${cookie}; HttpOnly; SameSite=Lax; Path=/${lifetime}`)
        .header('cache-control', 'no-store')
        .redirect(`${withoutCredentials(request.url)}#${PAGE_KEY}=${pageKey}`)
    }
    if (isSecret(headers.authorization?.replace(/^Bearer /i, ''), access.token)) return undefined
    const hasCookie = headers.cookie?.split(';').some((pair) => isSecret(pair, cookie))
    if (hasCookie && (!isApi || hasPageKey(request, pageKey) || (await isOwnVisit(request)))) return undefined
    return askForToken(request, reply)
  })
}
