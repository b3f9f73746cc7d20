/** A scripted stand-in for the Messages API, on loopback. The client believes the usage that it is served. */
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'

export type Call = [tool: string, input: object]
/** Several calls in one reply run in parallel. */
export type Reply = { contextTokens: number } & ({ text: string } | { calls: Call[] })

const newId = (prefix: string) => `${prefix}_${randomUUID().replaceAll('-', '')}`

function streamOf(reply: Reply, model: string) {
  const blocks =
    'text' in reply
      ? [
          [
            { type: 'text', text: '' },
            { type: 'text_delta', text: reply.text },
          ],
        ]
      : reply.calls.map(([name, input]) => [
          { type: 'tool_use', id: newId('toolu'), name, input: {} },
          { type: 'input_json_delta', partial_json: JSON.stringify(input) },
        ])
  const usage = {
    input_tokens: 10,
    cache_creation_input_tokens: 990,
    cache_read_input_tokens: reply.contextTokens - 1000,
    output_tokens: 1,
  }
  const message = {
    id: newId('msg'),
    type: 'message',
    role: 'assistant',
    model,
    content: [],
    stop_reason: null,
    usage,
  }
  return [
    { type: 'message_start', message },
    ...blocks.flatMap(([content_block, delta], index) => [
      { type: 'content_block_start', index, content_block },
      { type: 'content_block_delta', index, delta },
      { type: 'content_block_stop', index },
    ]),
    {
      type: 'message_delta',
      delta: { stop_reason: 'text' in reply ? 'end_turn' : 'tool_use' },
      usage: { output_tokens: 40 },
    },
    { type: 'message_stop' },
  ]
    .map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)
    .join('')
}

export async function startMockApi(replies: Reply[], summary: string) {
  const waiting = [...replies]
  /** `text` is the messages of a request, as JSON. */
  const requests: { model: string; isSummarising: boolean; text: string; toolNames: string[] }[] = []
  const answer = ({ messages, model, tools = [] }) => {
    const isSummarising = JSON.stringify(messages.at(-1)).includes('<summary>')
    requests.push({
      model,
      isSummarising,
      text: JSON.stringify(messages),
      toolNames: tools.map(({ name }) => name),
    })
    const reply = isSummarising
      ? { text: `<analysis>Drafting.</analysis>\n<summary>\n${summary}\n</summary>`, contextTokens: 20_000 }
      : (waiting.shift() ?? { text: 'Nothing more is scripted.', contextTokens: 20_000 })
    return streamOf(reply, model)
  }
  const server = createServer((request, response) => {
    if (!/^\/v1\/messages(?:\?|$)/.test(request.url ?? '')) return void response.writeHead(404).end()
    void json(request).then((body) =>
      response
        .writeHead(200, { 'content-type': 'text/event-stream', 'request-id': newId('req') })
        .end(answer(body)),
    )
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    stop() {
      server.close().closeAllConnections()
    },
  }
}
