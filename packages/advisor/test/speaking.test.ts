import { describe, expect, test } from 'vitest'
import { adviceMessage } from '../src/messages.ts'
import {
  ask,
  begin,
  commit,
  contextOf,
  edit,
  FAILED,
  finish,
  MINUTE_MS,
  PASSED,
  suggestionAt,
  turnOf,
} from './support.ts'

const call = (name: string, input = {}) => ({ name, input, result: 'ok' })

describe('the count', () => {
  test('weighs each kind of call', () => {
    const transcript = edit(begin(), 2)
      .shell('ls')
      .read('a.ts')
      .search('size')
      .search('price')
      .tool(call('WebFetch'))
    const { measures } = ask(transcript)
    expect(measures.count).toBe(4.6)
    expect(measures.totals).toEqual({ edits: 2, commands: 1, reads: 2, searches: 2 })
  })

  test("leaves out a subagent's calls", () => {
    const transcript = edit(begin(), 2).subagent((helper) => helper.edit('a.ts').edit('b.ts').reply('Done.'))
    expect(ask(transcript).measures.count).toBe(2)
  })

  test('starts again at a round, and not at a boundary', () => {
    const transcript = edit(commit(edit(begin(), 4)), 2)
    expect(ask(transcript).measures.count).toBe(7)
    expect(ask(edit(transcript.compact(), 3)).measures).toMatchObject({ count: 3, roundCount: 1 })
  })
})

describe('the threshold', () => {
  test.each([
    ['aggressive', 30],
    ['relaxed', 75],
    ['never', -1],
    [12, 12],
  ])('%s is %d', (threshold, expected) => {
    expect(ask(turnOf(1), { config: { threshold } }).measures.threshold).toBe(expected)
  })

  test('rises by 25 while debugging, and by 15 more while many calls fail', () => {
    const transcript = edit(begin(), 9).shell('npm test', FAILED)
    expect(ask(transcript).measures.threshold).toBe(75)
    transcript.shell('npm test', FAILED).shell('npm test', FAILED)
    expect(ask(transcript).measures.threshold).toBe(75)
    expect(ask(transcript.shell('npm test', FAILED)).measures.threshold).toBe(90)
  })

  test('falls by 10 after 30 minutes without a boundary', () => {
    const after = (minutes: number) =>
      ask(commit(edit(begin(), 1)), { laterMs: minutes * MINUTE_MS }).measures.threshold
    expect([after(30), after(31)]).toEqual([50, 40])
  })
})

describe('a boundary is earned at its share of the threshold, and not a call sooner', () => {
  const only = (event: string, rest = {}) => ({ boundary_events: [event], ...rest })
  const skill = (name: string) => (calls: number) =>
    finish(edit(begin().tool(call('Skill', { skill: name })), calls))
  const committed = (calls: number) => finish(commit(edit(begin(), calls - 1)))
  const deployed = (calls: number) => finish(edit(begin(), calls - 1).shell('make stage'))
  const staged = {
    boundary_events: [],
    custom_boundaries: { staged: { trigger: 'Bash', pattern: '^make st', weight: 0.8 } },
  }

  test.each([
    ['task', 30, {}, (calls: number) => turnOf(calls)],
    ['task', 25, { boundary_weight: { task_completion: 0.5 } }, (calls: number) => turnOf(calls)],
    ['commit', 35, only('git_commit'), committed],
    ['commit', 5, only('git_commit', { boundary_weight: { commit: 0.9 } }), committed],
    [
      'build',
      35,
      only('git_commit'),
      (calls: number) => finish(edit(begin(), calls - 1).shell('npm run build')),
    ],
    [
      'feature',
      25,
      only('feature_boundary'),
      (calls: number) =>
        finish(turnOf(calls, 80_000).prompt('New task: write the invoice mailer with retries.')),
    ],
    ['phase', 15, {}, skill('implement-phase')],
    ['plan', 15, {}, skill('create-plan')],
    ['review', 15, {}, skill('code-review')],
    ['phase', 20, { skill_integration: { tidy: { boundary_weight: 0.6 } } }, skill('tidy')],
    ['custom', 10, staged, deployed],
  ])('%s at %d with %j', (kind, needed, config, workOf) => {
    expect(ask(workOf(needed - 1), { config })).toMatchObject({ said: null, why: ['low-count'] })
    expect(ask(workOf(needed), { config }).advice).toMatchObject({ kind: 'pause', boundary: { kind } })
  })

  test('past 80% of the way to a forced compaction, a count of 45 needs none', () => {
    const config = { boundary_events: [] }
    expect(ask(turnOf(45, 127_999), { config }).why).toEqual(['no-boundary'])
    expect(ask(turnOf(44, 128_000), { config }).why).toEqual(['low-count'])
    expect(ask(turnOf(45, 128_000), { config }).advice).toMatchObject({
      boundary: null,
      isHighPriority: true,
    })
  })

  test("the user's knee brings that forward", () => {
    const options = { config: { boundary_events: [] }, figures: { kneeTokens: 110_000 } }
    expect(ask(turnOf(45, 100_000), options).advice).toMatchObject({ kind: 'pause', isHighPriority: true })
  })
})

describe('advice earned inside a turn', () => {
  const config = { boundary_events: ['git_commit'] }

  test('waits for its end', () => {
    const transcript = commit(edit(begin(), 40))
    expect(ask(transcript, { config, moment: 'tool' })).toMatchObject({ said: null, why: ['in-turn'] })
    expect(ask(finish(transcript), { config }).said).toBe('pause')
  })

  test('lapses when the agent edits on', () => {
    expect(ask(finish(edit(commit(edit(begin(), 40)), 1)), { config }).why).toEqual(['no-boundary'])
  })

  test('is held back by an open task', () => {
    const transcript = edit(begin(), 40).todos([{ content: 'Show the size', status: 'pending' }])
    expect(ask(finish(commit(transcript)), { config }).why).toEqual(['tasks-pending'])
  })
})

test('a small context earns nothing, whatever the count', () => {
  expect(ask(turnOf(60, 35_000))).toMatchObject({ said: null, why: ['small-context'] })
})

test('with a third round ahead, it says to hand off', () => {
  const transcript = turnOf(1).compact().prompt('Go on.')
  expect(ask(finish(edit(transcript, 40))).advice.action).toBe('compact')
  expect(ask(finish(edit(transcript.compact().prompt('Go on.'), 40))).advice.action).toBe('handoff')
})

describe('the overflow warning', () => {
  const debugging = (contextTokens: number) => begin().shell('npm test', { ...FAILED, contextTokens })
  const warn = (options = {}, contextTokens = 150_000) =>
    ask(debugging(contextTokens), { moment: 'tool', ...options }).said

  test('comes in mid-turn at 92% of the forced compaction, through debugging and a deferral', () => {
    expect([warn({}, 147_000), warn({}, 147_200)]).toEqual([null, 'overflow'])
    expect(warn({ notes: (atMs) => [{ type: 'defer', atMs, untilMs: atMs + MINUTE_MS }] })).toBe('overflow')
  })

  test.each([
    ['an earlier one', { notes: (atMs) => [suggestionAt(atMs, 148_000, 'overflow')] }],
    ['dismiss', { notes: (atMs) => [{ type: 'dismiss', atMs }] }],
    ['disable', { config: { enabled: false } }],
    ['never', { config: { threshold: 'never' } }],
  ])('is silenced by %s', (_, options) => {
    expect(warn(options)).toBeNull()
  })
})

test('the cold-cache warning comes once, on returning to a large session', () => {
  const back = (contextTokens: number, minutes: number, notes?) =>
    ask(turnOf(1, contextTokens), { moment: 'resume', laterMs: minutes * MINUTE_MS, notes }).advice
  expect(back(110_000, 61)).toMatchObject({ kind: 'cold-cache', action: 'handoff' })
  expect(back(110_000, 4)).toBeNull()
  expect(back(90_000, 61)).toBeNull()
  expect(
    back(110_000, 200, (atMs) => [suggestionAt(atMs + 61 * MINUTE_MS, 110_000, 'cold-cache')]),
  ).toBeNull()
})

describe('the message', () => {
  const commands = { compact: '/compact', clear: '/clear', advisor: '/strategic-compact' }
  const options = { contextPath: '.claude/contexts/saved.md', commands }

  test('lists only the checks that hold', () => {
    const uncommitted = adviceMessage(ask(turnOf(40)), { style: 'full', ...options })
    expect(uncommitted).toContain('there are uncommitted changes')
    expect(uncommitted).not.toMatch(/are committed|passed/)

    const done = finish(commit(edit(begin(), 40).shell('npm test', PASSED)))
    const message = adviceMessage(ask(done), { style: 'full', ...options })
    for (const part of [
      '42',
      'are committed',
      'passed',
      '/compact\n',
      '/strategic-compact handoff',
      options.contextPath,
      'defer',
    ])
      expect(message).toContain(part)
    expect(message).not.toContain('uncommitted')
  })

  test('is three lines by default: what to do, why and what it saves, and the command', () => {
    const { style } = contextOf().settings
    const figures = { usualAfterTokens: 30_000 }
    expect(adviceMessage(ask(turnOf(40), { figures }), { style, ...options }).split('\n')).toEqual([
      'Tidemark: Compact now.',
      'A task is complete, at 90k of ~160k tokens. Compacting frees ~60k tokens. Mind that there are uncommitted changes.',
      'Run /compact',
    ])
  })

  test('is one line in the minimal style', () => {
    expect(adviceMessage(ask(turnOf(40)), { style: 'minimal', ...options })).toMatch(
      /^Tidemark: .*Count 40 of 50.*\/compact$/,
    )
  })
})
