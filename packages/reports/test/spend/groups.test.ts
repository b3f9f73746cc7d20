import { SessionQuery } from '@tidemark/contract/pages/sessions'
import { SpendQuery } from '@tidemark/contract/pages/spend'
import { GROUPINGS } from '@tidemark/contract/v1/enums'
import { WRITERS, writeSession } from '@tidemark/simulator/agents/all'
import { ORIGINAL } from '@tidemark/simulator/agents/story'
import { toLines, writeFile } from '@tidemark/simulator/files'
import { BranchWork } from '@tidemark/simulator/scenarios/branch-work'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { listSessions } from '../../src/session-list.ts'
import { exportGroups, listSpend } from '../../src/spend/groups.ts'
import { exportTotals } from '../../src/totals.ts'
import { contextOf } from '../support/context.ts'

const BRANCHES = ['main', 'cart', 'tax', 'HEAD', '']
const MODELS = ['claude-opus-4-6', 'claude-haiku-4-5', 'house-coder']
const FOLDERS = ['/work/shop', '/work/blog']
/** The tests' clocks go forward on 8 March, a Sunday. */
const START_MS = Date.UTC(2026, 1, 27)
const pr = (number) => `https://github.com/acme/shop/pull/${number}`

const steps = fc.oneof(
  fc.tuple(fc.constantFrom(...BRANCHES), fc.integer({ min: 1, max: 3 })).map(
    ([branch, count]) =>
      (work) =>
        work.on(branch, count),
  ),
  fc.constantFrom(...MODELS).map((model) => (work) => work.move({ model })),
  fc.constantFrom(...FOLDERS).map((cwd) => (work) => work.move({ cwd })),
  fc.constantFrom(3, 40, 700, 1500).map((minutes) => (work) => work.wait(minutes)),
  fc.tuple(fc.constantFrom('open', 'link'), fc.nat(5)).map(
    ([how, number]) =>
      (work) =>
        work[how](pr(number)),
  ),
  fc.constant((work) => work.compact()),
)

async function indexRandomWork() {
  const stories = await fc.sample(fc.array(steps, { minLength: 8, maxLength: 24, size: 'max' }), {
    seed: 18,
    numRuns: 14,
  })
  const sessions = stories.map((story, index) =>
    story.reduce(
      (work, step) => step(work),
      new BranchWork(`s${index}`, START_MS + index * 70_000_000, FOLDERS[index % 2]).on('main', 1),
    ),
  )
  const silent = new BranchWork('silent', START_MS).compact()
  const others = WRITERS.map((writer, index) => ({
    write: (home) =>
      writeSession(writer, home, {
        sessionId: `01a000${10 + index}-0000-7000-8000-0000000000${10 + index}`,
        steps: ORIGINAL.steps.map((step) => ({ ...step, id: `${index}-${step.id}` })),
      }),
  }))
  return {
    context: await contextOf([...sessions, silent, ...others]),
    requests: sessions.flatMap((each) => each.requests),
  }
}

const sometimes = (...values) =>
  fc.oneof(fc.constant(undefined), fc.constant(undefined), fc.constantFrom(...values))
const ADDING = [
  'requestCount',
  'roundCount',
  'inputTokens',
  'outputTokens',
  'cacheReadTokens',
  'cacheWriteTokens',
  'costUsd',
]

test('every grouping adds up to the total under every filter, and each row to the sessions that it opens', async () => {
  const { context, requests } = await indexRandomWork()
  const times = requests.map(({ atMs }) => new Date(atMs).toISOString()).sort()
  const filters = fc.record({
    agent: sometimes('claude-code', 'codex'),
    project: sometimes('shop'),
    repository: sometimes('shop', 'blog'),
    branch: sometimes('main', 'cart', '(not recorded)'),
    pullRequest: sometimes('1', '2', '(not recorded)'),
    model: sometimes('opus', 'house'),
    automated: sometimes('exclude'),
    since: sometimes('2026-03-02', ...times.slice(0, 40)),
    until: sometimes('2026-03-08', ...times.slice(-40)),
  })
  let rowCount = 0
  for (const filter of [{}, ...(await fc.sample(filters, { seed: 18, numRuns: 40 }))]) {
    const totals = exportTotals(context, filter)
    for (const by of GROUPINGS) {
      const where = JSON.stringify([by, filter])
      const rows = exportGroups(context, { ...filter, by })
      for (const field of ADDING)
        expect(
          rows.reduce((sum, row) => sum + row[field], 0),
          `${field} ${where}`,
        ).toBeCloseTo(totals[field] ?? 0, 6)
      expect([...new Set(rows.flatMap((row) => row.unpricedModels))].sort(), where).toEqual(
        totals.unpricedModels,
      )
      for (const row of listSpend(context, SpendQuery.parse({ ...filter, by, limit: 2 })).items) {
        const list = listSessions(
          context,
          SessionQuery.parse({ automated: 'include', ...filter, ...row.filter }),
        )
        const sumOf = (field) => list.items.reduce((sum, session) => sum + session[field], 0)
        expect([list.total, sumOf('requestCount'), sumOf('roundCount')], `${row.key} ${where}`).toEqual([
          row.sessionCount,
          row.requestCount,
          row.roundCount,
        ])
        rowCount++
      }
    }
  }
  expect(rowCount).toBeGreaterThan(200)

  const dayOf = ({ atMs }) => new Date(atMs).toLocaleDateString('sv')
  const keysOf = {
    day: dayOf,
    week: (request) =>
      ['2026-02-23', '2026-03-02', '2026-03-09', '2026-03-16'].findLast((monday) => monday <= dayOf(request)),
    month: (request) => dayOf(request).slice(0, 7),
    model: ({ model }) => model,
    repository: ({ cwd }) => cwd,
    branch: ({ cwd, gitBranch }) =>
      gitBranch === 'HEAD' || gitBranch === '' ? 'null' : `${gitBranch} ${cwd}`,
  }
  for (const [by, keyOf] of Object.entries(keysOf)) {
    const expected = {}
    for (const request of requests) expected[keyOf(request)] = (expected[keyOf(request)] ?? 0) + 1
    const rows = ['shop', 'blog'].flatMap((project) => exportGroups(context, { project, by }))
    const found = {}
    for (const { key, repository, requestCount } of rows.filter((row) => row.requestCount > 0)) {
      const name = repository ? `${key} ${repository}` : String(key)
      found[name] = (found[name] ?? 0) + requestCount
    }
    expect(found, by).toEqual(expected)
  }
}, 120_000)

test('a day runs from local midnight to midnight when the clocks change', async () => {
  const at = (id, ...time) => new BranchWork(id, Number(new Date(2026, 2, ...time))).on('main', 1)
  const context = await contextOf([
    at('a', 7, 23, 58),
    at('b', 7, 23, 59),
    at('c', 8, 23, 58),
    at('d', 8, 23, 59),
  ])
  expect(new Date(2026, 2, 9) - new Date(2026, 2, 8)).toBe(23 * 3_600_000)
  const countsBy = (by) => exportGroups(context, { by }).map(({ key, requestCount }) => [key, requestCount])
  expect(countsBy('day')).toEqual([
    ['2026-03-07', 1],
    ['2026-03-08', 2],
    ['2026-03-09', 1],
  ])
  expect(countsBy('week')).toEqual([
    ['2026-03-02', 3],
    ['2026-03-09', 1],
  ])
})

test('each agent that records a branch gives it to its requests, and the others have none', async () => {
  const withBranch = {
    codex: (record) =>
      record.type === 'session_meta'
        ? { ...record, payload: { ...record.payload, git: { branch: 'cart' } } }
        : record,
    qwen: (record) => ({ ...record, gitBranch: 'cart' }),
    copilot: (record, index) =>
      index === 0
        ? [
            record,
            {
              ...record,
              id: 'moved',
              type: 'session.context_changed',
              data: { ...record.data.context, branch: 'cart' },
            },
          ]
        : record,
    pi: (record) => record,
  }
  const context = await contextOf(
    Object.entries(withBranch).map(([agent, change]) => {
      const writer = WRITERS.find((each) => each.agent.startsWith(agent))
      const text = toLines(writer.records(ORIGINAL).flatMap(change))
      return { write: (home) => writeFile(`${home}/${writer.path(ORIGINAL.sessionId)}`, text) }
    }),
  )
  const branchesOf = (agent) => exportGroups(context, { agent, by: 'branch' }).map(({ key }) => key)
  expect(Object.keys(withBranch).map(branchesOf)).toEqual([['cart'], ['cart'], ['cart'], [null]])
})

test('a group whose transcripts leave no trace of a compaction has an unknown number, not zero', async () => {
  const timestamp = new Date(START_MS).toISOString()
  const tokens = { input: 900, output: 20, cached: 0 }
  const messages = [
    { id: 'ask', timestamp, type: 'user', content: 'Go.' },
    { id: 'answer', timestamp, type: 'gemini', content: 'Done.', model: 'gemini-2.5-pro', tokens },
  ]
  const older = JSON.stringify({ sessionId: 'older', projectHash: 'abc', startTime: timestamp, messages })
  const context = await contextOf([
    { write: (home) => writeFile(`${home}/.gemini/tmp/abc/chats/session-older.json`, older) },
    new BranchWork('plain', START_MS).on('main', 1),
  ])
  const { items } = listSpend(context, SpendQuery.parse({ by: 'agent' }))
  expect(items.map(({ key, roundCount }) => [key, roundCount])).toEqual([
    ['claude-code', 0],
    [expect.stringContaining('gemini'), null],
  ])
})
