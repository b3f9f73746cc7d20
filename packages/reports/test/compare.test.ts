import { WatchedSession } from '@tidemark/contract/pages/advisor'
import { Compare, OwnCohorts } from '@tidemark/contract/pages/compare'
import { Knees } from '@tidemark/contract/pages/knee'
import { SessionQuery } from '@tidemark/contract/pages/sessions'
import { SideBySide } from '@tidemark/contract/pages/typical'
import { ClaudeTranscript } from '@tidemark/simulator'
import { range, scripted, slippingAt80k, worseAfterRounds } from '@tidemark/simulator/scenarios/calls'
import { expect, test } from 'vitest'
import { viewWatched } from '../src/advisor/watch.ts'
import { compare } from '../src/comparison/compare.ts'
import { knees } from '../src/comparison/knees.ts'
import { compareOwnCohorts } from '../src/comparison/own-cohorts.ts'
import { sideBySide } from '../src/comparison/side-by-side.ts'
import { listSessions } from '../src/session-list.ts'
import { contextOf } from './support/context.ts'

const countListed = (context, query) => listSessions(context, SessionQuery.parse(query)).total
const advise = (context, { sessionId }) =>
  WatchedSession.parse(viewWatched(context, { agent: 'claude-code', sessionId }))

test('a rise in errors after rounds is called worse, and its sessions can be listed', async () => {
  const tooEarly = scripted({ day: 25, calls: 20, rounds: [10] })
  const context = await contextOf([...worseAfterRounds(), tooEarly])
  const { headline, advice, fair } = Compare.parse(compare(context, {}))
  // The rounds go from 5 to 20 per 100, and their controls from 0 to 5.
  expect(headline).toBe('You see about two extra tool errors per compaction.')
  expect(advice).toContain('fresh session')
  expect(fair).toMatchObject([{ verdict: 'worse', sessionCount: 8, leftOut: { tooEarlyCount: 1 } }])
  expect(fair[0].measures.map(({ sentence }) => sentence)).toEqual([
    'About two extra tool errors per compaction.',
    'Yours: 0 before, 0 after; too few to judge.',
    'Yours: 0 before, 0 after; too few to judge.',
  ])
  expect(fair[0].contrasts[0]).toMatchObject({ first: { group: 'manual' }, sentence: 'Too few to judge.' })
  expect(['all', 'auto', 'manual'].map((judged) => countListed(context, { judged }))).toEqual([8, 8, 0])
  // Without the controls' project, no round can be judged.
  expect(compare(context, { project: 'orchard' }).fair).toMatchObject([{ sessionCount: 0 }])
})

test.each([
  [{ commits: [0, 19] }, 'worse', 'You see about two fewer commits per compaction (thin evidence).'],
  [{ commits: [30, 31, 32] }, 'better', 'You see about three extra commits per compaction.'],
  [
    { errors: [30, 31], commits: [40, 41, 42] },
    'mixed',
    'You see about two extra tool errors per compaction (thin evidence) and about three extra commits per compaction.',
  ],
  [{ rereads: [30, 31, 32] }, 'not-enough-data', 'You see about three extra file reads per compaction.'],
  [{}, 'not-enough-data', 'No error, file revisit or commit fell near a compaction.'],
])('rounds with %j', async (events, verdict, sentence) => {
  const sessions = range(0, 11).map((day) => scripted({ day, ...(day < 8 && { rounds: [30], ...events }) }))
  expect(compare(await contextOf(sessions), {}).fair).toMatchObject([{ verdict, sentence }])
})

test('one project with one round gets its own counts, and the public result', async () => {
  const context = await contextOf([scripted({ day: 0, rounds: [30], errors: [5, 12, 31, 33, 35] })])
  const { headline, fair, publicRound } = Compare.parse(compare(context, {}))
  expect(headline).toMatch(/^Too little data of your own; public sessions \(no fair sample\) show \w/)
  expect(fair[0].measures[0].sentence).toBe('Yours: 1 before, 3 after; too few to judge.')
  expect(publicRound.changes.map(({ measure, perRound }) => perRound && measure)).toEqual([
    'errors',
    'rereads',
  ])
})

test('the typical cost is the median of the sessions that have a price', async () => {
  const context = await contextOf([
    ...[2, 4, 9].map((calls, day) => scripted({ day, calls })),
    scripted({ day: 3, calls: 1, model: 'oracle-9000' }),
  ])
  const middle = listSessions(context, SessionQuery.parse({ minRequests: 4, maxRequests: 4 })).items[0]
  expect(compare(context, {})).toMatchObject({
    uncompacted: { sessionCount: 4, medianUsd: middle.costUsd },
    compacted: { medianUsd: null },
  })
})

test('says how large a difference the data rule out, and what length explains', async () => {
  const context = await contextOf([
    ...range(0, 8).map((day) =>
      scripted({ day, rounds: [30], errors: range(30, day % 2 ? 31 : 33), commits: [25] }),
    ),
    ...range(8, 13).map((day) => scripted({ day, errors: [30, 31], commits: [25] })),
    ...range(13, 33).map((day) => scripted({ day, calls: 2 })),
  ])
  const { headline, fair, gaps } = compare(context, {})
  // SE = 100/160 × √(8 × 8/7) = 1.89, and t is 3.10.
  expect(headline).toBe('You see no clear change in errors just after a compaction.')
  expect(fair[0].measures[0].sentence).toBe('No clear change: at most 1.2 extra.')
  expect(gaps.find(({ rung }) => rung === 'committed')).toMatchObject({
    raw: { value: expect.closeTo(0.8) },
    likeLengthShares: [{ value: 1 }, { value: 1 }],
  })
})

test.each([
  [0, undefined],
  [1, 'Judging your compactions takes about 7 more compacted sessions.'],
  [3, 'Judging your compactions takes about 5 more compacted sessions.'],
])('with %i compacted sessions every view is calm', async (count, sentence) => {
  const context = await contextOf(worseAfterRounds(count))
  const found = Compare.parse(compare(context, {}))
  const answers = [
    { ...found, publicRound: null },
    Knees.parse(knees(context, {})),
    SideBySide.parse(sideBySide(context, {})),
    OwnCohorts.parse(compareOwnCohorts(context, { cohort: 'project:orchard' })),
  ]
  expect(found.fair[0]?.sentence).toBe(sentence)
  expect(found.gaps.flatMap(({ raw, adjusted }) => raw ?? adjusted ?? [])).toEqual([])
  expect(JSON.stringify(answers)).not.toMatch(/NaN|Infinity|undefined|worse|better|no-difference|roundsAfter/)
})

test('an empty index has nothing to say', async () => {
  const context = await contextOf([])
  expect([compare, knees, sideBySide].map((report) => report(context, {}).headline)).toEqual([
    'No sessions to compare yet.',
    'No sessions to compare yet.',
    'No compaction is recorded.',
  ])
})

test('answers follow the index when it changes', async () => {
  const [last, ...others] = worseAfterRounds()
  const context = await contextOf(others)
  expect(compare(context, {}).fair[0].verdict).toBe('not-enough-data')
  expect(knees(context, {}).agents[0].overall.sessionCount).toBe(10)
  last.write(context.scratch.home)
  await context.scratch.index()
  expect(compare(context, {}).fair[0].verdict).toBe('worse')
  expect(knees(context, {}).agents[0].overall.sessionCount).toBe(11)
})

test('cohorts of your own leave out the sessions that match both', async () => {
  const context = await contextOf(
    range(0, 16).map((day) =>
      scripted({
        day,
        calls: 4,
        cwd: day < 8 ? '/work/old shop' : '/work/blog',
        commits: day % 8 < 5 ? [3] : [],
      }),
    ),
  )
  // Days 0 to 7 against days 6 to 15.
  const query = {
    cohort: 'Project=old shop',
    against: `since:${new Date(Date.UTC(2026, 2, 7)).toISOString()}`,
  }
  const found = compareOwnCohorts(context, query)
  expect(found).toMatchObject({
    overlapCount: 2,
    first: { filter: 'project:old shop', sessionCount: 6 },
    second: { sessionCount: 8 },
  })
  expect(found.headline).toMatch(
    /^At like length, 83% of cohort A committed or shipped, against 63% of B: no clear gap/,
  )
  expect(['first', 'second', 'overlap'].map((side) => countListed(context, { ...query, side }))).toEqual([
    6, 8, 2,
  ])

  expect(compareOwnCohorts(context, { cohort: 'project:blog' })).toMatchObject({
    overlapCount: 0,
    second: { filter: null, sessionCount: 8 },
    rates: [{}, {}, { measure: 'commits', firstPer100: 500 / 32, gapPer100: { value: 0 } }],
  })
  expect(compareOwnCohorts(context, { cohort: 'project:blog', against: 'type:Exploring' }).headline).toBe(
    'Every session of cohort A is also in B, so there is nothing to compare.',
  )
  expect(compareOwnCohorts(context, { cohort: 'type:debugging' }).headline).toMatch(
    /^Cohort A has no sessions/,
  )
  expect(() => compareOwnCohorts(context, { cohort: 'type:napping' })).toThrow(/Choose from: building/)
})

test('a planted knee is found, and warns a live session on its own data', async () => {
  const live = scripted({ day: 50, calls: 10, context: (call) => 63_000 + 1000 * call })
  const context = await contextOf([...slippingAt80k(), live])
  const { headline, agents } = knees(context, {})
  // 6 errors in 20 calls over 1.5 in 20.
  expect(headline).toMatch(/^Sessions slip above about 80k tokens: errors are 4.0 times as frequent/)
  expect(agents[0].overall.bands.errors).toMatchObject([
    { per100: 7.5 },
    { per100: 30, expectedPer100: 18.75 },
  ])
  expect(advise(context, live)).toMatchObject({
    action: 'compact',
    reason: 'Your sessions start to slip at ~80k tokens.',
  })
})

test("requests left go by the client's threshold, else by the user's own rounds, else are unknown", async () => {
  const growing = (day, model) =>
    scripted({ day, model, calls: 11, context: (call) => 100_000 + 2000 * call })
  const [haiku, opus, other] = [growing(0, 'claude-haiku-4-5'), growing(1), growing(2, 'oracle-9000')]
  const past = new ClaudeTranscript().prompt('Go').reply().compact({ reportedPreTokens: 170_000 }).reply()
  const context = await contextOf([haiku, opus, other, past])
  expect(advise(context, opus)).toMatchObject({ action: null, requestsLeft: 25 })
  // From 120k to 167k at 2k a request.
  expect(advise(context, haiku)).toMatchObject({ requestsLeft: 24 })
  expect(advise(context, other)).toMatchObject({
    requestsLeft: null,
    ceilingTokens: null,
  })
})

test('a round that lacks a figure stays out of its median, with the reason', async () => {
  const round = (day, before) =>
    new ClaudeTranscript({ seed: day }).prompt('Go').reply({ contextTokens: before }).compact()
  const context = await contextOf([
    round(1, 100_000).reply({ contextTokens: 20_000 }),
    round(2, 150_000).reply({ contextTokens: 60_000 }),
    round(3, 160_000),
  ])
  const leftOut = { roundCount: 2, unknown: expect.stringContaining('No request has followed') }
  expect(sideBySide(context, {}).agents).toMatchObject([
    {
      contextBeforeTokens: { median: 150_000, roundCount: 3, unknown: null },
      keptShare: { median: expect.closeTo(0.3), ...leftOut },
      billUsd: { isEstimated: true, ...leftOut },
    },
  ])
})
