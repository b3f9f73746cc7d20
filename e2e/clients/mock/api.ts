/** A scripted stand-in for three vendors' APIs, on loopback. A client believes the usage that it is served. */
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import type { Reply } from '../../client/mock-api.ts'
import { gemini } from './gemini.ts'
import { openaiChat } from './openai-chat.ts'
import { openaiResponses } from './openai-responses.ts'
import type { Message, Usage } from './protocol.ts'

/** Only a `turn` takes a reply from the script. A `side` request is the client's own, such as for a title. */
export type Purpose = 'turn' | 'summary' | 'side'
/** `text` is all the messages, joined. */
export type Asked = { body; messages: Message[]; text: string }
export type Served = Asked & { purpose: Purpose; usage: Usage }
export type Script = { replies: Reply[]; summary: string }

const PROTOCOLS = [openaiChat, openaiResponses, gemini]
const UNSCRIPTED_CONTEXT_TOKENS = 20_000

/** No two requests have the same counts, so that a total shows which one is missing. */
const usageOf = (contextTokens: number, requestNumber: number): Usage => ({
  inputTokens: 1000 + requestNumber,
  cacheReadTokens: contextTokens - 1000 - requestNumber,
  outputTokens: 40 + requestNumber,
})

export async function startMockApi(purposeOf: (asked: Asked) => Purpose, script: Script) {
  const requests: Served[] = []
  /** What else the client asked for, here or through this server as its proxy. */
  const refused: string[] = []

  function replyFor(purpose: Purpose): Reply {
    const text = { turn: 'Nothing more is scripted.', summary: script.summary, side: 'Aside' }[purpose]
    return (
      (purpose === 'turn' && script.replies.shift()) || { text, contextTokens: UNSCRIPTED_CONTEXT_TOKENS }
    )
  }

  async function respond(request: IncomingMessage, response: ServerResponse) {
    const [path] = (request.url ?? '').split('?')
    const protocol = PROTOCOLS.find((each) => each.path.test(path))
    if (!protocol || request.method !== 'POST') {
      refused.push(`${request.method} ${path}`)
      return response.writeHead(404).end()
    }
    const body = (await json(request)) as { model?: string }
    const messages = protocol.messagesOf(body)
    const asked = { body, messages, text: messages.map(({ text }) => text).join('\n') }
    const purpose = purposeOf(asked)
    const reply = replyFor(purpose)
    const usage = usageOf(reply.contextTokens, requests.length + 1)
    requests.push({ ...asked, purpose, usage })

    const id = randomUUID().slice(0, 8)
    const model = body.model ?? path.split(/[/:]/).at(-2) ?? ''
    const encoded = protocol.encode({ id, model, text: '', calls: [], ...reply, usage }, body, path)
    if ('whole' in encoded)
      return response
        .writeHead(200, { 'content-type': 'application/json' })
        .end(JSON.stringify(encoded.whole))
    return response
      .writeHead(200, { 'content-type': 'text/event-stream' })
      .end(encoded.events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''))
  }

  const server = createServer((request, response) => void respond(request, response))
  server.on('connect', (request, socket) => {
    refused.push(`CONNECT ${request.url}`)
    socket.on('error', () => {}).end('HTTP/1.1 403 Forbidden\r\n\r\n')
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    refused,
    stop() {
      server.close().closeAllConnections()
    },
  }
}
