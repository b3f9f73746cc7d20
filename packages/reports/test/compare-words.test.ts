import { SessionQuery } from '@tidemark/contract/pages/sessions'
import { ClaudeTranscript } from '@tidemark/simulator'
import { range, scripted, slippingAt80k, worseAfterRounds } from '@tidemark/simulator/scenarios/calls'
import { expect, test } from 'vitest'
import { viewWatched } from '../src/advisor/watch.ts'
import { compare } from '../src/comparison/compare.ts'
import { summariseKnees } from '../src/comparison/knee-words.ts'
import { knees } from '../src/comparison/knees.ts'
import { listSessions } from '../src/session-list.ts'
import { contextOf } from './support/context.ts'

const compareOf = async (sessions) => compare(await contextOf(sessions), {})

test('a session that has just compacted to above the warning point is not told to compact', async () => {
  const live = scripted({ day: 50, calls: 8, rounds: [4], context: (call) => (call < 4 ? 150_000 : 74_000) })
  const fresh = scripted({ day: 51, calls: 8, context: () => 75_000 })
  const context = await contextOf([...slippingAt80k(), live, fresh])
  for (const { sessionId } of [live, fresh]) {
    expect(viewWatched(context, { agent: 'claude-code', sessionId }).verdict).toBe('carry on')
  }
})

test.each([
  // Half of the compacted sessions could be judged, so 6 more judged ones take 12.
  [2, { calls: 20, rounds: [10] }, 'takes about 12 more compacted sessions'],
  [3, { calls: 20, rounds: [10] }, 'come too early to judge'],
  [3, { calls: 70, rounds: [60] }, 'too few other long sessions'],
])('beside two judged sessions, %i with %j: %s', async (count, script, lack) => {
  const unjudged = range(10, 10 + count).map((day) => scripted({ day, ...script }))
  const { fair } = await compareOf([...worseAfterRounds(2), ...unjudged])
  expect(fair[0].sentence).toContain(lack)
})

test.each([
  [
    [5, 15],
    expect.stringContaining(
      'begins in the 10 calls before a compaction (0.0 per 100 calls against 10.0 expected)',
    ),
  ],
  [[5, 15, 25], null],
])('commits at %j, then none after the round', async (commits, caveat) => {
  const { fair } = await compareOf([
    ...range(0, 8).map((day) => scripted({ day, rounds: [30], commits })),
    ...range(8, 11).map((day) => scripted({ day, commits: [5, 15, 25, 35, 45] })),
  ])
  expect(fair[0].measures[2]).toMatchObject({ verdict: 'worse', caveat })
})

test('the knee names only what it could test, and leaves out sessions with no request', async () => {
  const level = range(0, 16).map((day) =>
    scripted({
      day,
      context: (call) => (call < 30 ? 70_000 : 90_000),
      errors: day % 2 ? [15, 16, 35] : [15, 35, 36],
    }),
  )
  const context = await contextOf([...level, new ClaudeTranscript().prompt('Anyone there?')])
  const { headline, agents } = knees(context, {})
  expect(headline).toBe('No clear rise in errors as the context grows, up to 80k tokens.')
  expect(agents[0].overall.sessionCount).toBe(16)
  const countListed = (query) => listSessions(context, SessionQuery.parse(query)).total
  expect([{}, { type: 'exploring' }].map(countListed)).toEqual([17, 16])
})

test("one type's knee reaches the headline", () => {
  const finding = { kind: 'knee', cut: { cutTokens: 100_000 } }
  expect(
    summariseKnees({
      overall: { finding: { kind: 'none' } },
      byType: [{ sessionType: 'debugging', finding }],
    }),
  ).toBe('Work slips above about 100k tokens in debugging sessions, though not over all sessions.')
})
