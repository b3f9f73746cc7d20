import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ClaudeTranscript } from '@tidemark/simulator'
import { expect, test } from 'vitest'
import { viewSession } from '../src/session/session.ts'
import { viewSummary } from '../src/session/summary.ts'
import { findPlace, viewTranscript } from '../src/session/transcript.ts'
import { contextOf } from './support/context.ts'

async function opened(clientVersion?: string) {
  const transcript = new ClaudeTranscript({ clientVersion })
    .prompt('Mend the parser')
    .shell('cat notes', { output: 'BULK OUTPUT', contextTokens: 20_000 })
    .reply({ contextTokens: 160_000 })
    .compact({ reattached: [{ path: 'notes', content: 'kept' }] })
    .reply({ text: 'After the round.', contextTokens: 50_000 })
    .reply({ contextTokens: 90_000 })
  const context = await contextOf([transcript])
  const params = { agent: 'claude-code', sessionId: transcript.sessionId, lane: 'main' }
  const entries = async () => (await viewTranscript(context, { ...params, offset: 0, limit: 50 })).items
  return { context, params, entries, path: join(context.scratch.home, transcript.path) }
}

test('segments say how deep they lie, and how much is still seen word for word', async () => {
  const { context, params } = await opened()
  const { lanes } = viewSession(context, params)
  expect(lanes[0].segments).toEqual([
    { firstRequestIndex: 0, requestCount: 2, generation: 1, addedTokens: 160_000 },
    { firstRequestIndex: 2, requestCount: 2, generation: 0, addedTokens: 40_000 },
  ])
  expect(lanes[0].rounds).toMatchObject([{ keptShare: 0.3125, requestsBefore: 2 }])
  expect(lanes[0].verbatimShare).toBe(0.2)
})

test('a request leads to its reply in the transcript', async () => {
  const { context, params, entries } = await opened()
  expect((await entries())[findPlace(context, { ...params, requestIndex: 2 }).entryIndex].text).toBe(
    'After the round.',
  )
})

test("a call's input is spelled out", async () => {
  const transcript = new ClaudeTranscript().prompt('Go').create('a.txt', 'one\ntwo')
  const query = { agent: 'claude-code', sessionId: transcript.sessionId, lane: 'main', offset: 1, limit: 1 }
  const { items } = await viewTranscript(await contextOf([transcript]), query)
  expect(items[0].text).toBe('file_path: /home/demo/app/a.txt\ncontent:\n  one\n  two')
})

test('what was re-attached is listed, or unknown for a client that does not record it', async () => {
  const reattachedBy = async (clientVersion) => {
    const { context, params } = await opened(clientVersion)
    return viewSummary(context, {
      ...params,
      recordId: viewSession(context, params).lanes[0].rounds[0].recordId,
    }).reattached
  }
  expect(await reattachedBy('2.1.237')).toEqual([{ kind: 'file', name: '/home/demo/app/notes', chars: 4 }])
  expect(await reattachedBy('2.1.20')).toBeNull()
})

test('text comes from the source while it holds that record, and from the index after', async () => {
  const { context, params, entries, path } = await opened()
  expect((await entries())[2]).toMatchObject({
    kind: 'result',
    name: 'Bash',
    text: 'BULK OUTPUT',
    isFromIndex: false,
  })

  writeFileSync(
    path,
    `${JSON.stringify({ type: 'user', uuid: 'other', message: { content: 'Something else' } })}\n`,
  )
  expect((await entries())[0]).toMatchObject({ text: 'Mend the parser', isFromIndex: true })

  rmSync(path)
  await context.scratch.index()
  expect((await entries())[2]).toMatchObject({ text: null, chars: 11, isFromIndex: true })
  expect(viewSession(context, params)).toMatchObject({
    isSourceGone: true,
    lanes: [{ contextTokens: [20_000, 160_000, 50_000, 90_000] }],
  })
})
