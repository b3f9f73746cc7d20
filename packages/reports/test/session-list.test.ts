import { SessionQuery } from '@tidemark/contract/pages/sessions'
import { ClaudeTranscript } from '@tidemark/simulator'
import { expect, test } from 'vitest'
import { listSessions } from '../src/session-list.ts'
import { contextOf } from './support/context.ts'

function withRounds(roundCount, index) {
  const transcript = new ClaudeTranscript({ startAtMs: Date.UTC(2026, 2, 1 + index) }).prompt('Go').reply()
  for (let round = 0; round < roundCount; round++) transcript.compact().reply()
  return transcript
}

test('the headline and the period describe every selected session, not one page of them', async () => {
  const transcripts = [0, 0, 1, 1, 3].map(withRounds)
  const context = await contextOf(transcripts)
  const list = (query) => listSessions(context, SessionQuery.parse({ limit: 1, ...query }))
  const queries = [{}, { maxRounds: 0 }, { minRounds: 1, maxRounds: 1 }, { minRounds: 2 }, { minRounds: 4 }]
  expect(queries.map((query) => list(query).headline)).toEqual([
    '3 of these 5 sessions were compacted, up to 3 times each.',
    'None of these 2 sessions was compacted.',
    'Both sessions were compacted, once each.',
    'This session was compacted 3 times.',
    'No sessions found.',
  ])
  expect(list({ minRounds: 1 }).period).toEqual({
    from: expect.stringMatching(/^2026-03-03/),
    to: expect.stringMatching(/^2026-03-05/),
  })
  const { bytes } = transcripts[4]
  expect([bytes, bytes - 1].map((maxBytes) => list({ maxBytes }).total)).toEqual([5, 4])
})
