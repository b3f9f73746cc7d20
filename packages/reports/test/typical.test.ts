import { BesidePublic } from '@tidemark/contract/pages/typical'
import { sizeChange } from '@tidemark/contract/words/change'
import { ClaudeTranscript } from '@tidemark/simulator'
import { worseAfterRounds } from '@tidemark/simulator/scenarios/calls'
import { SAID } from '@tidemark/simulator/scenarios/planted'
import { expect, test } from 'vitest'
import { besidePublic } from '../src/comparison/typical.ts'
import { contextOf } from './support/context.ts'

const answer = async (sessions, filter = {}) =>
  BesidePublic.parse(besidePublic(await contextOf(sessions), filter))

test('one round gives figures of your own, and no verdict', async () => {
  const { yours } = await answer([
    new ClaudeTranscript()
      .prompt(SAID.goal)
      .reply()
      .prompt(SAID.veto)
      .reply({ contextTokens: 150_000 })
      .compact({ summary: `1. ${SAID.goal}` })
      .reply({ contextTokens: 30_000 }),
  ])
  expect(yours).toMatchObject({
    roundCount: 1,
    contextBeforeTokens: 150_000,
    contextAfterTokens: 30_000,
    droppedMessageShare: 0.5,
    changes: [{ perRound: null }, { perRound: null }],
  })
  // The summarising call reads the whole context, and the rebuild writes at most the new one.
  expect(yours.costTokens).toBeGreaterThan(150_000)
  expect(yours.costTokens).toBeLessThan(190_000)
})

test('a round that nothing followed has no whole cost', async () => {
  const { yours } = await answer([new ClaudeTranscript().prompt('Go').reply().compact()])
  expect(yours).toMatchObject({ roundCount: 1, contextAfterTokens: null, costTokens: null })
})

test('ten more errors in 100 calls are two for each round', async () => {
  const { yours } = await answer(worseAfterRounds())
  expect(yours.changes[0]).toMatchObject({ measure: 'errors', perRound: { value: expect.closeTo(2) } })
})

test.each([
  ['codex', 'codex'],
  ['qwen', 'claude-code'],
])('without a round in %s, the public figures are of %s', async (agent, publicAgent) => {
  expect(await answer([], { agent })).toMatchObject({ yours: null, public: { agent: publicAgent } })
})

test.each([
  ['rereads', 1.6, 'about two extra file reads per compaction'],
  ['errors', 0.7, 'about one extra tool error per compaction'],
  ['commits', -0.38, 'about one fewer commit every three compactions'],
])('%s, %d for each round', (measure, perRound, words) => {
  expect(sizeChange(measure, perRound)).toBe(words)
})
