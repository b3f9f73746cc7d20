import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { SessionQuery } from '@tidemark/contract/pages/sessions'
import { ClaudeTranscript } from '@tidemark/simulator'
import { expect, test } from 'vitest'
import { compareChains } from '../src/comparison/chains.ts'
import { compare } from '../src/comparison/compare.ts'
import { compareOwnCohorts } from '../src/comparison/own-cohorts.ts'
import { exclusionByRounds, flawOf } from '../src/comparison/sample.ts'
import type { Context } from '../src/context.ts'
import { viewChain } from '../src/session/chain.ts'
import { listSessions } from '../src/session-list.ts'
import { contextOf } from './support/context.ts'

const CLEAR = '<command-name>/clear</command-name>\n<command-message>clear</command-message>'
const COMMIT = ['git commit -m Tax', { output: '[main 1a2b3c4] Tax' }] as const

const at = (day: number, minute = 0) =>
  new ClaudeTranscript({ startAtMs: Date.UTC(2026, 2, day, 12, minute) })
const planFrom = ({ path }: ClaudeTranscript) =>
  `Implement the following plan:\n\n# Tax\n\nThe transcript: /home/demo/${path}`

const chainOf = (context: Context, { sessionId }: ClaudeTranscript) =>
  viewChain(context, { agent: 'claude-code', sessionId })
const linksOf = (context: Context, transcript: ClaudeTranscript) =>
  chainOf(context, transcript).members.map(({ sessionId, link }) => [sessionId, link])

test('a plan links to its transcript when that arrives, however late', async () => {
  const first = at(1).prompt('Plan the tax').reply()
  const second = at(2).prompt(planFrom(first)).reply()
  const context = await contextOf([second])
  expect(linksOf(context, second)).toEqual([[second.sessionId, { kind: 'plan', earlierIndex: null }]])

  first.write(context.scratch.home)
  await context.scratch.index()
  expect(linksOf(context, first)).toEqual([
    [first.sessionId, null],
    [second.sessionId, { kind: 'plan', earlierIndex: 0 }],
  ])
})

test('a plan that names no transcript links by its slug', async () => {
  const first = at(1).prompt('Plan the tax').tool({ name: 'ExitPlanMode', input: {}, result: 'Approved' })
  const second = at(2).prompt('Implement the following plan:\n\n# Tax').reply()
  const withSlug = (transcript: ClaudeTranscript) => ({
    write(home: string) {
      const path = join(home, transcript.write(home).path)
      writeFileSync(path, readFileSync(path, 'utf8').replaceAll('"uuid":', '"slug":"calm-blue-tide","uuid":'))
    },
  })
  const context = await contextOf([first, second].map(withSlug))
  expect(linksOf(context, second)).toEqual([
    [first.sessionId, null],
    [second.sessionId, { kind: 'plan', earlierIndex: 0 }],
  ])
})

test('a clear continues work only where a file shows it', async () => {
  const first = at(1).prompt('Add tax').edit('tax.ts')
  const same = at(1, 10).prompt(CLEAR).prompt('Now round it').edit('tax.ts')
  const other = at(1, 20).prompt(CLEAR).prompt('New topic').edit('logo.svg')
  const context = await contextOf([first, same, other])
  expect(linksOf(context, first)).toEqual([
    [first.sessionId, null],
    [same.sessionId, { kind: 'clear', earlierIndex: 0 }],
  ])
  expect(chainOf(context, other)).toMatchObject({ members: [], clearedAfter: { sessionId: same.sessionId } })
})

test('a note links its writer to its reader, but a later mention or a fork does not', async () => {
  const first = at(1).prompt('Write a handoff').create('/tmp/HANDOFF.md', 'Tax is next')
  const second = at(2).prompt('Read /tmp/HANDOFF.md and go on').reply()
  const bystander = at(3).prompt('Hello').reply().prompt(`What is ${first.sessionId}?`).reply()
  const fork = second.fork().prompt('Try another way').reply()
  const context = await contextOf([first, second, bystander, fork])
  expect(linksOf(context, first)).toEqual([
    [first.sessionId, null],
    [second.sessionId, { kind: 'handoff', earlierIndex: 0 }],
  ])
})

test('whole chains are the units, and each group lists its own sessions', async () => {
  const days = [1, 2, 3, 4, 5]
  const chains = days.flatMap((day) => {
    const first = at(day).prompt('Plan').reply().reply()
    const second = at(day, 5).prompt(planFrom(first))
    return [first, day <= 4 ? second.shell(...COMMIT) : second.reply()]
  })
  const compacted = days.map((day) => {
    const one = at(day, 10).prompt('Go').reply().compact()
    return day <= 1 ? one.shell(...COMMIT) : one.reply()
  })
  const planner = at(6).prompt('Plan').reply()
  const others = [
    planner,
    at(7).prompt(planFrom(planner)).reply().compact().reply(),
    at(8)
      .prompt(planFrom(at(0)))
      .reply(),
    at(9).prompt('Alone').reply(),
  ]
  const context = await contextOf([...chains, ...compacted, ...others])

  const answer = compareChains(context, {})
  expect(answer.headline).toBe(
    '80% of 5 handed-off chains committed or shipped, against 20% of compacted sessions. At like length, the gap to compacted sessions is +60 points (0 to +83).',
  )
  expect(
    answer.groups.map((one) => [one.group, one.workCount, one.sessionCount, one.medianRequests]),
  ).toEqual([
    ['handed-off', 5, 10, 3],
    ['compacted', 5, 5, 2],
    ['uninterrupted', 1, 1, 1],
  ])
  const committed = answer.gaps.map(({ rungs }) => rungs.find(({ rung }) => rung === 'committed'))
  expect(committed[0]?.raw?.value).toBeCloseTo(0.6)
  expect(committed[1]).toMatchObject({ raw: null, adjusted: null })
  expect(answer.leftOut).toEqual([
    { reason: 'that also had a compaction', chainCount: 1 },
    { reason: 'whose start is not in the index', chainCount: 1 },
  ])
  for (const { group, sessionCount } of answer.groups)
    expect(listSessions(context, SessionQuery.parse({ work: group })).total).toBe(sessionCount)

  const cut = compareChains(context, { since: '2026-03-05T12:03:00Z', until: '2026-03-05T13:00:00Z' })
  expect(cut).toMatchObject({
    headline:
      'Too few to compare: 0 whole chains with no compaction, 1 compacted session and 0 uninterrupted sessions.',
    hasEnoughData: false,
    leftOut: [{ reason: 'with a session that the filters or Compare leave out', chainCount: 1 }],
  })
})

test('a continuation is not counted as uncompacted, and gives the fair view no controls', async () => {
  const work = (transcript: ClaudeTranscript, callCount: number) => {
    for (let call = 0; call < callCount; call++) transcript.shell('ls', { contextTokens: 100_000 })
    return transcript
  }
  const compareWith = async (prompt: string) => {
    const compacted = work(work(at(1).prompt('Go'), 60).compact(), 5)
    const context = await contextOf([compacted, ...[2, 3, 4].map((day) => work(at(day).prompt(prompt), 70))])
    const { uncompacted, leftOut, fair } = compare(context, {})
    return {
      uncompactedCount: uncompacted.sessionCount,
      listedCount: listSessions(context, SessionQuery.parse({ comparable: 'true', maxRounds: 0 })).total,
      continuationCount: leftOut.continuationCount,
      judgedRoundCount: fair[0]?.roundCount,
    }
  }
  expect(await compareWith('Go')).toEqual({
    uncompactedCount: 3,
    listedCount: 3,
    continuationCount: 0,
    judgedRoundCount: 1,
  })
  expect(await compareWith(planFrom(at(0)))).toEqual({
    uncompactedCount: 0,
    listedCount: 0,
    continuationCount: 3,
    judgedRoundCount: 0,
  })
})

test('continuations leave both sides of the outcome views, and stay in cohorts of your own', async () => {
  const context = await contextOf([
    at(1).prompt('Go').reply(),
    at(2)
      .prompt(planFrom(at(0)))
      .reply(),
    at(3)
      .prompt(planFrom(at(0)))
      .reply()
      .compact()
      .reply(),
  ])
  const countListed = (query) =>
    listSessions(context, SessionQuery.parse({ comparable: 'true', ...query })).total
  expect(compare(context, {})).toMatchObject({
    compacted: { sessionCount: 0 },
    uncompacted: { sessionCount: 1 },
    leftOut: { continuationCount: 2 },
  })
  const cohort = 'agent:claude-code'
  expect(compareOwnCohorts(context, { cohort }).first).toMatchObject({ sessionCount: 3, compactedCount: 1 })
  expect([{}, { minRounds: 1 }, { cohort }].map(countListed)).toEqual([1, 0, 3])
})

test('with no chain there is one line', async () => {
  const answer = compareChains(await contextOf([at(1).prompt('Hello').reply()]), {})
  expect(answer).toMatchObject({ headline: expect.stringContaining('no chains'), hasEnoughData: false })
})

test.each([0, 1])(
  'a fork from a summary with %i rounds counts only in cohorts of your own',
  (mainRoundCount) => {
    const fork = { mainRequestCount: 5, outcome: 'none', inheritedRoundCount: 1, mainRoundCount }
    expect([exclusionByRounds(fork), flawOf(fork)]).toEqual(['inheritedCount', null])
  },
)
