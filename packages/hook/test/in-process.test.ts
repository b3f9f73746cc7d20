/** The plugins of pi and OpenCode, between a stand-in for their client and one for the hook. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { followExcerpt } from '@tidemark/transcripts/opencode/live'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { harmless } from '../src/agents/in-process/call-hook.ts'
import { Tidemark } from '../src/agents/opencode/plugin.ts'
import { conversation } from '../src/agents/pi/conversation.ts'
import piPlugin from '../src/agents/pi/plugin.ts'

afterEach(() => {
  vi.unstubAllGlobals()
  vi.useRealTimers()
})

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tidemark-test-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return folder
}

const useHook = (script, node = process.execPath) =>
  vi.stubGlobal('TIDEMARK_HOOK', { node, args: ['-e', script], dataDir: scratchFolder() })

/** A hook that asks for the messages after one, and answers with what it was sent. */
const askingAfter = (id) => `
  let count = 0
  require('node:readline').createInterface(process.stdin).on('line', (line) => {
    if (count++ === 0) return console.log(JSON.stringify({ question: ${JSON.stringify(id)} }))
    console.log(JSON.stringify({ answer: { forSummariser: line } }))
    process.stdin.destroy()
  })`

async function startOpenCode(messageCount, session = {}) {
  const all = Array.from({ length: messageCount }, (_, index) => ({ info: { id: `m${index}` }, parts: [] }))
  const messages = vi.fn(async ({ query }) => ({ data: all.slice(-(query.limit ?? Infinity)) }))
  const hooks = await Tidemark({ client: { session: { get: async () => ({ data: session }), messages } } })
  async function compact() {
    const context = []
    await hooks['experimental.session.compacting']({ sessionID: 's' }, { context })
    return context.map((line) => JSON.parse(line))
  }
  return { hooks, messages, compact }
}

test.each([
  ['is missing', '', join(tmpdir(), 'tidemark-no-such-node')],
  ['crashes', 'throw new Error()'],
  ['prints something else', 'console.log("{oops"); console.log("null")'],
])('both clients go on unchanged when the hook %s', async (_how, script, node?) => {
  useHook(script, node)
  const parts = [{ type: 'text', text: 'Hello.' }]
  const { hooks } = await startOpenCode(0)
  await hooks['chat.message']({ sessionID: 's' }, { message: { id: 'm' }, parts })
  expect(parts).toHaveLength(1)

  const [handlers, sendMessage] = [{}, vi.fn()]
  piPlugin({ on: (name, handler) => (handlers[name] = handler), sendMessage })
  const getSessionId = vi.fn(() => 's')
  await handlers.session_compact({}, { sessionManager: { getSessionId, getSessionFile: () => undefined } })
  expect([getSessionId.mock.calls.length, sendMessage.mock.calls.length]).toEqual([1, 0])
})

test('a handler that throws, or never ends, gives nothing', async () => {
  vi.useFakeTimers()
  const results = Promise.all([harmless(() => JSON.parse('{'))(), harmless(() => new Promise(() => {}))()])
  await vi.advanceTimersByTimeAsync(10_000)
  expect(await results).toEqual([undefined, undefined])
})

describe('OpenCode', () => {
  test.each([
    ['m997', 2, false],
    ['m999', 0, false],
    ['m979', 20, false],
    ['undone', 1000, true],
    [null, 1000, true],
  ])('after %s, the hook is sent %i of 1,000 messages', async (id, count, isWhole) => {
    useHook(askingAfter(id))
    const { compact, messages } = await startOpenCode(1000)
    const [{ reply }] = await compact()
    expect([reply.messages.length, reply.isWhole]).toEqual([count, isWhole])
    expect(messages.mock.settledResults.some(({ value }) => value.data.length > 100)).toBe(isWhole)
  })

  test("a subagent's session is passed over", async () => {
    useHook(askingAfter(null))
    expect(await (await startOpenCode(3, { parentID: 'other' })).compact()).toEqual([])
  })

  test('a reply that is still being written is read once, when it is complete', () => {
    const reply = (id, input, time) => ({
      info: { id, role: 'assistant', time, tokens: { input } },
      parts: [],
    })
    const follow = (messages, afterId) => {
      const { events, cursor } = followExcerpt('s', { session: {}, messages, isWhole: !afterId }, afterId)
      return [events.flatMap(({ contextTokens }) => contextTokens ?? []), cursor]
    }
    const unfinished = reply('b', 200, { created: 3 })
    expect(follow([reply('a', 100, { created: 1, completed: 2 }), unfinished], null)).toEqual([[100], 'a'])
    expect(follow([unfinished], 'a')).toEqual([[], 'a'])
    expect(follow([reply('b', 200, { created: 3, completed: 4 })], 'a')).toEqual([[200], 'b'])
  })
})

test.each([
  ['a branch that the user left is not quoted', ['a', 'ba', 'cb', 'da', 'ed'], 'ade'],
  ['nor is a first message that they took back', ['a', 'ba', 'c'], 'c'],
  ['a lost entry does not take those before it along', ['a', 'ba', 'dc'], 'abd'],
])('pi: %s', (_name, links, expected) => {
  const transcriptPath = join(scratchFolder(), 'session.jsonl')
  const entries = links.map(([id, parentId = null]) => ({
    type: 'message',
    id,
    parentId,
    message: { role: 'user', content: id },
  }))
  const lines = [{ type: 'session', id: 'one', cwd: '/shop' }, ...entries].map(
    (entry, index) => `${JSON.stringify({ ...entry, timestamp: new Date(1e12 + index) })}\n`,
  )
  writeFileSync(transcriptPath, lines.join(''))
  const events = conversation.read({ sessionId: 'one', transcriptPath })
  expect(events.map(({ text }) => text ?? '').join('')).toBe(expected)
})
