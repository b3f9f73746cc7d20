import { ClaudeTranscript } from '@tidemark/simulator'
import { planted, SAID } from '@tidemark/simulator/scenarios/planted'
import { expect, test } from 'vitest'
import { listFacts, search } from '../../src/memory/facts.ts'
import { memory } from '../../src/memory/memory.ts'
import { ALL, contextOf } from '../support/context.ts'

const RULES = [
  'Never rename public endpoints.',
  'Always squash fixup commits.',
  'Avoid global mutable caches.',
]

/** Four instructions, of which the rounds keep three, two and one. */
function dwindling() {
  const transcript = new ClaudeTranscript()
  const said = [SAID.goal, RULES[1], SAID.preference, 'Make sure translations stay alphabetical.']
  for (const words of said) transcript.prompt(words).reply()
  for (const count of [3, 2, 1])
    transcript.compact({ summary: said.slice(0, count).join('\n'), trigger: 'manual' }).reply()
  return transcript
}

test('survival is counted by kind and by generation', async () => {
  const found = memory(await contextOf([dwindling()]), {})
  const counts = (rows) => rows.map(({ label, tally }) => [label, tally.kept, tally.dropped])
  expect(counts(found.byKind)).toEqual([['Your messages', 3, 1]])
  expect(counts(found.byGeneration)).toEqual([
    ['First compaction', 3, 1],
    ['Second compaction', 2, 1],
    ['Third compaction', 1, 1],
  ])
})

test("the headline is of the user's messages under every filter", async () => {
  const context = await contextOf([dwindling(), planted({ model: 'claude-sonnet-4-6' })])
  expect(
    [{}, { model: 'opus' }, { model: 'sonnet' }].map((filter) => memory(context, filter).headline),
  ).toEqual([
    'Summaries kept ~5 of your 7 messages (~71%).',
    'Summaries kept ~3 of your 4 messages (~75%).',
    'Summaries kept ~2 of your 3 messages (~67%).',
  ])
})

test("the filters also apply to one session's facts", async () => {
  const context = await contextOf([planted()])
  const totalOf = (filter) =>
    listFacts(context, { ...ALL, session: 'aaaa', kind: 'instruction', ...filter }).total
  expect([{}, { model: 'haiku' }, { since: '2026-05-01' }, { project: 'other' }].map(totalOf)).toEqual([
    7, 0, 0, 0,
  ])
})

test('a listed fact has a row for each round that it met, with its fates up to then', async () => {
  const { items } = listFacts(await contextOf([dwindling()]), ALL)
  const trails = items
    .filter(({ text }) => text === SAID.preference)
    .map(({ fates }) => fates.map(({ fate }) => fate).join())
  expect(trails.toSorted()).toEqual(['kept', 'kept,lost'])
})

test('with no round, the headline says so', async () => {
  const context = await contextOf([new ClaudeTranscript().prompt(SAID.goal).reply()])
  expect(memory(context, {}).headline).toBe('No session has been compacted, so nothing has been forgotten.')
})

test('a search tells when a fact was known and in which round it went', async () => {
  const { items } = search(await contextOf([planted()]), { q: 'auditor BILLING', ...ALL })
  expect(
    items
      .flatMap(({ kind, roundNumber }) => (kind === 'summary' ? roundNumber : []))
      .toSorted((a, b) => a - b),
  ).toEqual([1, 2])
  expect(items.find(({ kind }) => kind === 'instruction')).toMatchObject({
    text: SAID.veto,
    fates: [
      { roundNumber: 1, fate: 'kept' },
      { roundNumber: 2, fate: 'kept' },
      { roundNumber: 3, fate: 'lost' },
    ],
  })
})

test('a page past the last match still gives their number', async () => {
  const context = await contextOf([
    planted().prompt('Feed the zebra.').reply().prompt('Wash the zebra.').reply(),
  ])
  expect(search(context, { q: 'zebra', limit: 10, offset: 10 })).toMatchObject({ items: [], total: 2 })
})

test('a search takes query syntax as text, and finds words inside unspaced scripts', async () => {
  const context = await contextOf([planted().prompt('請求書のスキーマは変更しない').reply()])
  const totalOf = (q) => search(context, { q, ...ALL }).total
  for (const q of [
    '"',
    'zebra OR billing',
    'text:zebra',
    'NEAR(zebra',
    '*',
    "'; DROP TABLE verdicts; --",
    '\0',
  ])
    expect(totalOf(q)).toBe(0)
  expect(totalOf('"billing" (schema)*')).toBe(totalOf('billing schema'))
  expect([totalOf('スキーマ'), totalOf('マキス')]).toEqual([1, 0])
})
