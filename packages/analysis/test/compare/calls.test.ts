import { SESSION_TYPES } from '@tidemark/contract/pages/enums'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { decodeTrace, encodeTrace } from '../../src/compare/calls/encoding.ts'
import { CALL_FLAG, TOOL_CLASS, TOOL_CLASS_MASK } from '../../src/compare/calls/trace.ts'
import { traceCalls } from '../../src/compare/calls/trace-calls.ts'
import { judgeSession } from '../../src/outcomes/judge-session.ts'
import { range } from './traces.ts'

let lastCallKey = 0

const item = (kind, fields = {}) => ({
  type: 'item',
  kind,
  isInherited: false,
  atMs: null,
  text: null,
  tool: null,
  callKey: null,
  status: null,
  path: null,
  detail: null,
  contentHash: null,
  ...fields,
})
function use(tool, call = {}, result = {}) {
  const callKey = ++lastCallKey
  return [item('call', { tool, callKey, ...call }), item('result', { callKey, status: 'ok', ...result })]
}
const read = (path, startLine = 1, status = 'ok') =>
  use('read', { path }, { status, detail: { range: { startLine, lineCount: 10 } } })
const edit = (path = '/shop/cart.ts', status = 'ok') => use('edit', { path }, { status })
const shell = (text, status = 'ok', output = '') => use('shell', { text }, { status, text: output })
const round = (fields = {}) => ({
  type: 'round',
  roundNumber: 1,
  trigger: 'auto',
  before: null,
  reportedPreTokens: null,
  isInherited: false,
  ...fields,
})
const inherited = (...entries) => entries.flat().map((entry) => ({ ...entry, isInherited: true }))

/** A number among the steps is a request with that context. */
function laneOf(lane, steps) {
  const requests = []
  const entries = []
  for (const step of steps.flat()) {
    if (typeof step === 'number') requests.push({ contextTokens: step })
    else entries.push({ ...step, requestsBefore: requests.length })
  }
  return { lane, requests, entries }
}

function trace(steps, subagentSteps = []) {
  const session = { metadata: { cwd: '/shop' }, lanes: [laneOf('main', steps), laneOf('a1', subagentSteps)] }
  return traceCalls(session, judgeSession(session, { verify: [], commit: [], ship: [] }))
}

const callsWith = (name, { flags }) => range(0, flags.length).filter((call) => flags[call] & CALL_FLAG[name])

test('a call has the context of its request, never one from before a round', () => {
  const { contextTokens, flags } = trace([
    100,
    read('a'),
    use('search'),
    200,
    edit(),
    round(),
    shell('ls'),
    50,
    use('web'),
  ])
  expect([...contextTokens]).toEqual([100, 100, 200, 0, 50])
  const { lookup, edit: editClass, shell: shellClass, other } = TOOL_CLASS
  expect([...flags].map((flag) => flag & TOOL_CLASS_MASK)).toEqual([
    lookup,
    lookup,
    editClass,
    shellClass,
    other,
  ])
})

test('only calls that ran and failed are errors', () => {
  const statuses = ['ok', 'error', 'refused', 'cancelled', 'started']
  expect(callsWith('error', trace(statuses.map((status) => shell('ls', status))))).toEqual([1])
})

test("commits are marked on the agent's own calls in the main lane", () => {
  const commit = () => shell('git commit -m Fix', 'ok', '[main 1a2b3c4] Fix')
  const byUser = use('shell', { text: 'ls', detail: { isByUser: true } })
  const traced = trace([byUser, edit(), commit()], [commit()])
  expect(traced.flags).toHaveLength(2)
  expect(callsWith('commit', traced)).toEqual([1])
})

test('a file revisit is any successful read of a path read before, in any range and across rounds', () => {
  const steps = [read('a'), read('b', 1, 'error'), read('b'), round(), read('a', 50), read('a', 1, 'error')]
  expect(callsWith('reread', trace(steps))).toEqual([3])
})

test('a fork leaves out inherited calls, but remembers their reads and rounds', () => {
  const traced = trace([inherited(read('a'), round()), read('a')])
  expect(callsWith('reread', traced)).toEqual([0])
  expect(traced.rounds).toMatchObject([{ callIndex: 0, isInherited: true }])
})

describe('after reads of five files', () => {
  test.each([
    ['the same lines again are a repeat', [read('a')], true, true],
    ['other lines are not', [read('a', 11)], true, false],
    ['the sixth read back is forgotten', [read('f'), read('a')], true, false],
    ['an edit excuses the read', [edit('a'), read('a')], true, false],
    [
      'so does an edit of several files',
      [use('edit', { path: 'b', detail: { otherPaths: ['a'] } }), read('a')],
      true,
      false,
    ],
    ['a failed edit does not', [edit('a', 'error'), read('a')], true, true],
    ['a change from outside excuses it', [item('file-change', { path: 'a' }), read('a')], true, false],
    ['a round starts the count again', [round(), read('a')], false, false],
  ])('%s', (_, steps, couldRepeat, isRepeat) => {
    const traced = trace([...['a', 'b', 'c', 'd', 'e'].map((path) => read(path)), ...steps])
    const last = traced.flags.length - 1
    expect(callsWith('couldRepeat', traced)).not.toContain(4)
    expect(callsWith('couldRepeat', traced).includes(last)).toBe(couldRepeat)
    expect(callsWith('repeatRead', traced).includes(last)).toBe(isRepeat)
  })
})

test.each([
  ['after a closing reply', [edit(), item('reply')], true],
  ['after a closing reply and a new prompt', [edit(), item('reply'), item('prompt')], true],
  ['after a tool result', [item('reply'), edit()], false],
  ['after an interruption', [item('reply'), edit('a', 'refused'), item('prompt')], false],
])('a round %s is at a pause or not, whatever follows', (_, before, isAtPause) => {
  for (const after of [item('reply'), edit()]) {
    expect(trace([...before, round({ before: { contextTokens: 900 } }), after]).rounds).toMatchObject([
      { callIndex: 1, contextBeforeTokens: 900, isAtPause },
    ])
  }
})

const pass = () => shell('pytest', 'ok', '=== 3 passed in 0.10s ===')
const fail = () => shell('pytest', 'error', '=== 1 failed, 2 passed in 0.10s ===')

test.each([
  ['building', [edit(), fail(), edit(), pass(), shell('git diff')], []],
  ['building', [shell('ls missing', 'error'), shell('sed -i s/a/b/ cart.ts')], []],
  ['building', [use('task')], [edit()]],
  ['building', [edit(), ...range(0, 3).map(fail), ...range(0, 7).map(pass)], []],
  ['debugging', [edit(), ...range(0, 3).map(fail), ...range(0, 6).map(pass)], []],
  ['debugging', [fail(), edit(), pass()], []],
  ['reviewing', [shell('cd /shop && git --no-pager diff main'), read('a')], []],
  ['reviewing', [shell('gh pr view 12'), pass()], []],
  ['exploring', [read('a'), shell('echo "git diff"'), edit('/tmp/notes.md')], []],
  ['exploring', [inherited(edit()), read('a')], []],
  ['exploring', [], []],
])('session %# is %s', (sessionType, steps, subagentSteps) => {
  expect(trace(steps, subagentSteps).sessionType).toBe(sessionType)
})

test('a trace survives encoding, wherever its bytes lie in a buffer', async () => {
  const count = fc.nat(2_000_000)
  const traces = fc.nat(40).chain((length) =>
    fc.record({
      sessionType: fc.constantFrom(...SESSION_TYPES),
      contextTokens: fc.uint32Array({ minLength: length, maxLength: length }),
      flags: fc.uint8Array({ minLength: length, maxLength: length }),
      rounds: fc.array(
        fc.record({
          callIndex: count,
          roundNumber: count,
          trigger: fc.constantFrom('auto', 'manual', 'unknown'),
          contextBeforeTokens: count,
          isAtPause: fc.boolean(),
          isInherited: fc.boolean(),
        }),
      ),
    }),
  )
  const property = fc.property(traces, fc.nat(8), (original, padding) => {
    const stored = Buffer.concat([Buffer.alloc(padding), encodeTrace(original)]).subarray(padding)
    expect(decodeTrace(stored)).toEqual(original)
  })
  await fc.assert(property, { seed: 1 })
})
