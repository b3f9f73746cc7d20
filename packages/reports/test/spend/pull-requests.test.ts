import { readFileSync, rmSync } from 'node:fs'
import { codex } from '@tidemark/simulator/agents/codex'
import { ORIGINAL } from '@tidemark/simulator/agents/story'
import { toLines, writeFile } from '@tidemark/simulator/files'
import { BranchWork } from '@tidemark/simulator/scenarios/branch-work'
import { withConnection } from '@tidemark/store/database'
import { forget } from '@tidemark/store/upkeep'
import { expect, test } from 'vitest'
import { exportSessions } from '../../src/sessions.ts'
import { exportGroups } from '../../src/spend/groups.ts'
import { exportTotals } from '../../src/totals.ts'
import { ALL, contextOf } from '../support/context.ts'

const pr = (number, repository = 'shop') => `https://github.com/acme/${repository}/pull/${number}`
/** Each case is a project of its own, so that one index serves all. */
const session = (project, day = 1) =>
  new BranchWork(`${project}-${day}`, Date.UTC(2026, 3, day, 12), `/work/${project}`)

/** By number: requests, those of them that are inferred, and compactions. */
const countsOf = (context, filter = {}) =>
  Object.fromEntries(
    exportGroups(context, { ...filter, by: 'pull-request' }).map((row) => [
      row.key?.split('/').at(-1) ?? 'none',
      [row.requestCount, row.inferredRequestCount, row.roundCount],
    ]),
  )

const CASES = {
  // Planning on main counts, the errand before it does not, and nor does main afterwards.
  planned: [
    [
      session('planned')
        .on('errand', 7)
        .on('main', 5)
        .compact()
        .on('cart', 3)
        .open(pr(1))
        .on('cart', 2)
        .on('main', 4),
    ],
    { 1: [11, 5, 1], none: [11, 0, 0] },
  ],
  several: [
    [session('several').on('a', 2).open(pr(2)).on('main', 4).on('b', 1).open(pr(3)).on('a', 5).compact()],
    { 2: [8, 0, 1], 3: [6, 4, 0] },
  ],
  resumed: [
    [
      session('resumed', 1).on('cart', 4).compact(),
      session('resumed', 2).on('cart', 1).open(pr(4)),
      session('resumed', 3).on('main', 9).on('cart', 2).link(pr(4)).compact(),
    ],
    { 4: [8, 0, 2], none: [9, 0, 0] },
  ],
  // Its branch has the same name as one above.
  elsewhere: [[session('elsewhere').on('cart', 3)], { none: [3, 0, 0] }],
  reused: [
    [
      session('reused', 1).on('fix', 1).open(pr(5)).on('fix', 3),
      session('reused', 2).on('fix', 1).open(pr(6)).on('fix', 2),
    ],
    { 5: [2, 0, 0], 6: [7, 0, 0] },
  ],
  trunk: [
    [
      session('trunk', 1).on('main', 6),
      session('trunk', 2).on('main', 2).open(pr(7)).on('main', 1).link(pr(8)).on('main', 3),
    ],
    { 7: [3, 3, 0], 8: [1, 1, 0], none: [9, 0, 0] },
  ],
  pushed: [
    [
      session('pushed', 1).run('git push -u origin tax', ' * [new branch]      tax -> tax').open(pr(9)),
      session('pushed', 2).on('tax', 4),
    ],
    { 9: [6, 2, 0] },
  ],
  headed: [
    [session('headed').on('a', 3).on('b', 1).open(pr(10)).open(pr(11), '--head me:a')],
    { 10: [3, 0, 0], 11: [3, 0, 0] },
  ],
  viewed: [
    [
      session('viewed')
        .on('mine', 2, `See ${pr(12)}`)
        .run('gh pr view 13', pr(13))
        .link(pr(13)),
    ],
    { none: [3, 0, 0] },
  ],
  commented: [
    [session('commented').run('for n in 21 22; do gh pr comment $n -b ok; done', '').link(pr(22))],
    { none: [1, 0, 0] },
  ],
  branchless: [
    [session('branchless').on('', 2).open(pr(23)).on('', 1).open(pr(24)).on('', 4)],
    { 23: [3, 3, 0], 24: [6, 6, 0] },
  ],
  failed: [
    [
      session('failed')
        .on('mine', 1)
        .run('gh pr create --fill', `Exit code 1\npull request create failed: see\n${pr(14)}`, true)
        .run(
          'gh pr create --fill | tail',
          `a pull request for branch "mine" into branch "main" already exists:\n${pr(15)}`,
        ),
    ],
    { none: [3, 0, 0] },
  ],
  rebased: [[session('rebased').on('cart', 1).open(pr(16)).on('HEAD', 3).on('cart', 1)], { 16: [6, 3, 0] }],
  delegated: [
    [
      session('delegated')
        .on('a', 1)
        .move({ agentId: 'helper' })
        .on('b', 3)
        .compact()
        .open(pr(17))
        .move({ agentId: undefined })
        .on('a', 1)
        .open(pr(18)),
    ],
    { 17: [4, 0, 1], 18: [3, 0, 0] },
  ],
  hostile: [
    [
      session('hostile')
        .on('a', 1)
        .link('javascript:alert(1)//x/pull/19')
        .on('b', 1)
        .link('https://me:hunter2@github.com/acme/shop/pull/20?k=hunter2'),
    ],
    { 20: [2, 1, 0] },
  ],
}

test('each request counts towards at most one pull request, by the documented rule', async () => {
  const context = await contextOf(Object.values(CASES).flatMap(([sessions]) => sessions))
  const each = (valueOf) =>
    Object.fromEntries(Object.entries(CASES).map(([name, [, counts]]) => [name, valueOf(name, counts)]))
  expect(each((project) => countsOf(context, { project }))).toEqual(each((_, counts) => counts))

  const listed = (project) =>
    exportSessions(context, { ...ALL, project }).items.map((row) => row.pullRequests)
  expect(listed('resumed')).toEqual([[pr(4)], [pr(4)], [pr(4)]])
  expect(listed('several')).toEqual([[pr(2), pr(3)]])
  expect(listed('viewed')).toEqual([[]])
  expect(listed('hostile')).toEqual([[pr(20)]])
  expect(context.store.$client.serialize().includes('hunter2')).toBe(false)
  for (const pullRequest of ['4', '#4', 'Shop#4', 'acme/shop#4', `${pr(4)}/files`])
    expect(exportTotals(context, { pullRequest })).toMatchObject({
      costUsd: 8,
      sessionCount: 3,
      roundCount: 2,
    })
  expect(exportTotals(context, { pullRequest: 'hop#4' }).requestCount).toBe(0)
})

test("a fork's copies count once, and its own work goes with its branch", async () => {
  const parent = session('shop', 1).on('main', 2).on('cart', 2).compact().open(pr(1)).link(pr(1))
  const fork = session('shop', 2)
  fork.records = [...parent.records]
  expect(countsOf(await contextOf([parent, fork.on('cart', 3).on('main', 1)]))).toEqual({
    1: [8, 2, 1],
    none: [1, 0, 0],
  })
})

test('a later session claims earlier work, which outlasts the transcripts but not forgetting', async () => {
  const [earlier, opener] = [session('shop', 1).on('cart', 4), session('shop', 2).on('cart', 1)]
  const context = await contextOf([earlier, opener])
  const { home } = context.scratch
  expect(countsOf(context)).toEqual({ none: [5, 0, 0] })

  opener.open(pr(77, 'secret-plan')).on('main', 2).write(home)
  await context.scratch.index()
  expect(countsOf(context)).toEqual({ 77: [6, 0, 0], none: [2, 0, 0] })
  rmSync(opener.on('cart', 1).write(home))
  await context.scratch.index()
  expect(countsOf(context)).toEqual({ 77: [6, 0, 0], none: [2, 0, 0] })

  const path = context.store.$client.name
  withConnection(path, 'write', (store) =>
    forget(store, { sessions: [{ agent: 'claude-code', sessionId: opener.sessionId }], projectKeys: [] }),
  )
  expect(countsOf(context)).toEqual({ none: [4, 0, 0] })
  expect(readFileSync(path).includes('secret-plan')).toBe(false)
})

test('a Codex script opens one, whose address comes with a later poll', async () => {
  const records = codex.records(ORIGINAL)
  const script = (id, input, output) =>
    [
      { type: 'custom_tool_call', call_id: id, name: 'exec', input },
      { type: 'custom_tool_call_output', call_id: id, output },
    ].map((payload) => ({ timestamp: records[4].timestamp, type: 'response_item', payload }))
  const text = toLines(
    records.toSpliced(
      4,
      0,
      ...script('a', 'await tools.exec_command({cmd:"gh pr create --fill"})', '{"session_id":7,"output":""}'),
      ...script('b', 'await tools.write_stdin({session_id:7})', JSON.stringify({ output: `${pr(1)}\n` })),
      ...script('c', 'await tools.exec_command({cmd:"gh pr view 2 --json url -q .url"})', pr(2)),
    ),
  )
  const context = await contextOf([
    { write: (home) => writeFile(`${home}/${codex.path(ORIGINAL.sessionId)}`, text) },
  ])
  const { requestCount } = exportTotals(context, {})
  expect(exportSessions(context, ALL).items).toMatchObject([{ pullRequests: [pr(1)] }])
  expect(countsOf(context)).toEqual({ 1: [requestCount, requestCount, 1] })
})
