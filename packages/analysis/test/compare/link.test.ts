import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { gatherChains, joinWork } from '../../src/compare/chains/chains.ts'
import type { ChainClues } from '../../src/compare/chains/clues.ts'
import { findMentions } from '../../src/compare/chains/find-clues.ts'
import { linkSessions } from '../../src/compare/chains/link.ts'

const MINUTE_MS = 60_000
const ID = '0b1c2d3e-4f50-4a61-8b72-93a4b5c6d7e8'

function session(sessionId: string, minutes: [number, number], clues: ChainClues = {}, projectKey = '/shop') {
  const [startedAtMs, endedAtMs] = [minutes[0] * MINUTE_MS, minutes[1] * MINUTE_MS]
  return { agent: 'agent', sessionId, projectKey, startedAtMs, endedAtMs, clues }
}
type Member = ReturnType<typeof session>

const link = (sessions: Member[]) => linkSessions(sessions, ({ clues }) => clues)
const described = (sessions: Member[]) =>
  [...link(sessions).continuations].map(
    ([{ sessionId }, { kind, earlier }]) => `${earlier?.sessionId ?? '?'} ${kind} ${sessionId}`,
  )

const planner = { legacy: { planIds: ['p'] } }
const editor = { legacy: { fileKeys: [1, 2] } }
const cleared = (...fileKeys: number[]) => ({ opening: { cleared: { fileKeys } } })

test.each([
  ['neighbours in time alone', [session('a', [0, 9], editor), session('b', [9, 20], editor)], []],
  [
    'a named id',
    [session('a', [0, 9]), session('b', [500, 510], { opening: { namedIds: ['a'] } })],
    ['a handoff b'],
  ],
  ['an id of no session', [session('b', [0, 9], { opening: { namedIds: ['order'] } })], []],
  [
    'an id of a later session',
    [session('a', [0, 9], { opening: { namedIds: ['b'] } }), session('b', [5, 9])],
    [],
  ],
  ['a missing transcript', [session('b', [0, 9], { opening: { namedTranscriptId: 'a' } })], ['? handoff b']],
  ['a plan of unknown origin', [session('b', [0, 9], { opening: { plan: { planId: null } } })], ['? plan b']],
  [
    'plans that share an id',
    [
      session('a', [0, 9], planner),
      session('b', [9, 20], { ...planner, opening: { plan: { planId: 'p' } } }),
      session('c', [20, 30], { opening: { plan: { planId: 'p' } } }),
    ],
    ['a plan b', 'b plan c'],
  ],
  [
    'a plan that names a missing transcript, after an older plan with its id',
    [
      session('a', [0, 9], planner),
      session('c', [20, 30], { opening: { plan: { planId: 'p' }, namedTranscriptId: 'b' } }),
    ],
    ['? plan c'],
  ],
  [
    'a note, by its last writer in the same folder',
    [
      session('a', [0, 9], { legacy: { noteNames: ['handoff.md'] } }),
      session('x', [5, 9], { legacy: { noteNames: ['handoff.md'] } }, '/blog'),
      session('b', [60, 70], { opening: { noteName: 'handoff.md' } }),
    ],
    ['a handoff b'],
  ],
  [
    'a clear and a common file',
    [session('a', [0, 9], editor), session('b', [39, 50], cleared(2))],
    ['a clear b'],
  ],
  ['a clear too long after', [session('a', [0, 9], editor), session('b', [40, 50], cleared(2))], []],
  [
    'a clear beside a session that goes on',
    [session('a', [0, 30], editor), session('b', [9, 20], cleared(2))],
    [],
  ],
  [
    'a clear in another folder',
    [session('a', [0, 9], editor, '/blog'), session('b', [9, 20], cleared(2))],
    [],
  ],
  [
    'a clear with two terminals open',
    [session('a', [0, 5], editor), session('x', [1, 8]), session('b', [9, 20], cleared(1))],
    ['a clear b'],
  ],
])('%s', (_, sessions, expected) => {
  expect(described(sessions)).toEqual(expected)
})

test('a clear with no file in common is noted, and makes no chain', () => {
  const [a, b] = [session('a', [0, 9], editor), session('b', [9, 20], cleared(3))]
  const links = link([a, b])
  expect(links.clearedAfter.get(b)).toBe(a)
  expect(gatherChains(links).size).toBe(0)
})

test('a chain holds its branches, and knows when its start is missing', () => {
  const from = (id: string) => ({ opening: { namedTranscriptId: id } })
  const b = session('b', [1, 2], from('gone'))
  const chain = gatherChains(link([session('d', [5, 6], from('b')), session('c', [3, 4], from('b')), b])).get(
    b,
  )
  expect(chain?.members.map(({ sessionId }) => sessionId)).toEqual(['b', 'c', 'd'])
  expect(chain?.isStartMissing).toBe(true)
})

test('any order gives the same links, and each chain has one start', async () => {
  const id = fc.constantFrom('0', '1', '2', '3', '4', '5')
  const clues = fc.oneof(
    fc.constantFrom<ChainClues>(
      planner,
      editor,
      { ...editor, ...cleared(1) },
      { opening: { plan: { planId: 'p' } } },
    ),
    id.map((named) => ({ opening: { namedIds: [named] } })),
  )
  const worlds = fc
    .array(fc.tuple(fc.nat(3), fc.nat(2), clues), { maxLength: 6 })
    .map((rows) =>
      rows.map(([start, length, one], index) => session(String(index), [start, start + length], one)),
    )
    .chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })))
  await fc.assert(
    fc.property(worlds, ([sessions, shuffled]) => {
      expect(described(shuffled)).toEqual(described(sessions))
      const links = link(sessions)
      for (const { members } of gatherChains(links).values())
        expect(members.filter((member) => !links.continuations.get(member)?.earlier)).toHaveLength(1)
    }),
    { seed: 4 },
  )
})

test('a piece of work sums its requests and takes its highest rung', () => {
  expect(
    joinWork([
      { requestCount: 30, outcome: 'committed' },
      { requestCount: 12, outcome: 'changed' },
    ]),
  ).toEqual({ requestCount: 42, outcome: 'committed' })
})

test.each([
  [`See C:\\Users\\u\\${ID.toUpperCase()}.JSONL.`, { namedIds: [ID], namedTranscriptId: ID }],
  [`Go on from rollout-2026-03-02T14-00-00-${ID}.jsonl`, { namedIds: [ID], namedTranscriptId: ID }],
  [`Order ${ID} fails`, { namedIds: [ID] }],
  ['Continue ses_4f2a9c01bffeKq7ZxT3mW8pLdN', { namedIds: ['ses_4f2a9c01bffeKq7ZxT3mW8pLdN'] }],
  ['Read README.md, then @notes/HANDOFF-tax.md.', { noteName: 'handoff-tax.md' }],
  ['Fix the handoff in handoff.ts', {}],
])('a first prompt of "%s"', (prompt, expected) => {
  expect(findMentions(prompt, 'own')).toEqual(expected)
})

test('a session that names itself names nothing', () => {
  expect(findMentions(`Read ${ID}.jsonl`, ID)).toEqual({})
})
