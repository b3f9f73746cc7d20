import { expect, test } from 'vitest'
import { judgeSession } from '../../src/outcomes/judge-session.ts'
import { pairCalls } from '../../src/outcomes/pair-calls.ts'
import type { Lane, LaneItem, Session } from '../../src/sessions/session.ts'

let nextKey = 0

function item(fields: Partial<LaneItem>): LaneItem {
  const key = nextKey++
  const unset = {
    text: null,
    contentHash: null,
    name: null,
    tool: null,
    callKey: null,
    status: null,
    path: null,
    detail: null,
  }
  const place = {
    seq: key,
    lane: 'main',
    atMs: key,
    locator: '',
    recordKey: key,
    part: 0,
    transcriptId: 1,
    requestsBefore: 0,
  }
  return {
    type: 'item',
    kind: 'reply',
    chars: 0,
    isGone: false,
    isInherited: false,
    ...unset,
    ...place,
    ...fields,
  }
}

function use(call: Partial<LaneItem>, result: Partial<LaneItem>) {
  const callKey = nextKey++
  return [item({ kind: 'call', callKey, ...call }), item({ kind: 'result', callKey, ...result })]
}

const shell = (text: string, status: LaneItem['status'] = 'ok', excerpt = '') =>
  use({ tool: 'shell', text }, { status, text: excerpt })
const edit = (path = '/home/u/shop/tax.ts', status: LaneItem['status'] = 'ok') =>
  use({ tool: 'edit', path }, { status })
const reply = (text: string) => [item({ text })]
const prompt = () => [item({ kind: 'prompt', text: 'Go on' })]
const lane = (name: string, items: LaneItem[][]): Lane => ({
  lane: name,
  label: null,
  requests: [],
  rounds: [],
  entries: items.flat(),
})

function judge(main: LaneItem[][], { cwd = '/home/u/shop', subagent = [] as LaneItem[][] } = {}) {
  const session = { metadata: { cwd }, lanes: [lane('main', main), lane('agent', subagent)] } as Session
  return judgeSession(session, { verify: [], commit: [], ship: [] })
}

test.each([
  ['an empty session', [], 'none'],
  ['a closing claim', [reply('Done.'), prompt(), reply('You are welcome.')], 'claimed'],
  ['a claim in mid-turn', [reply('Fixed.'), shell('ls'), reply('Which file?')], 'none'],
  ['an edit', [edit()], 'changed'],
  ['an edit in a sibling project', [edit('/home/u/api/a.ts')], 'changed'],
  ['a failed edit', [edit(undefined, 'error')], 'none'],
  ['a call with no result', [edit().slice(0, 1)], 'none'],
  [
    'a plan, a memory and a scratch file',
    [edit('/home/u/.agent/plans/a.md'), edit('/home/u/.agent/projects/shop/memory/a.md'), edit('/tmp/a.py')],
    'none',
  ],
  ['tests without a change', [shell('npm test')], 'none'],
  ['tests before the change', [shell('npm test'), edit()], 'changed'],
  ['tests after the change', [edit(), shell('npm test')], 'verified'],
  ['a change and tests in one line', [shell('sed -i s/a/b/ a.ts && npm test')], 'verified'],
  ['a failure left unfixed', [edit(), shell('npm test'), shell('npm test', 'error')], 'changed'],
  ['a failure fixed', [edit(), shell('npm test', 'error'), edit(), shell('npm test')], 'verified'],
  ['a build after failed tests', [edit(), shell('npm test', 'error'), shell('tsc')], 'changed'],
  ['tests after a failed build', [edit(), shell('tsc', 'error'), shell('npm test')], 'verified'],
  ['a commit alone', [shell('git commit -q')], 'committed'],
  ["the user's own commit", [shell('git commit', null, '[main 1a2b3c4] Add tax')], 'committed'],
  [
    'a commit in a worktree made earlier',
    [shell('git worktree add -b a /tmp/a'), shell('git -C /tmp/a commit -q')],
    'committed',
  ],
  ['a push', [shell('git push')], 'shipped'],
  [
    'inherited work',
    [[...edit(), ...shell('git push'), ...reply('Done.')].map((one) => ({ ...one, isInherited: true }))],
    'none',
  ],
])('%s', (_, items, outcome) => {
  expect(judge(items).outcome).toBe(outcome)
})

test.each([
  ['/tmp/shop', '/private/tmp/shop/a.ts', 'changed'],
  ['/tmp/shop', '/tmp/shop-trial/a.ts', 'none'],
  ['C:\\Users\\u\\shop', 'C:\\Users\\u\\shop\\a.ts', 'changed'],
  ['C:\\Users\\u\\shop', 'C:\\Users\\u\\AppData\\Local\\Temp\\a.ts', 'none'],
  ['/home/u', '/home/u/.agent/plans/a.md', 'none'],
  ['/home/u/.trees/shop', '/home/u/.trees/shop/memory/a.ts', 'changed'],
])('in %s, editing %s is %s', (cwd, path, outcome) => {
  expect(judge([edit(path)], { cwd }).outcome).toBe(outcome)
})

test.each([
  ['All done! Here is a summary.', true],
  ['**Fixed** the rounding.', true],
  ["The cause was a stale cache. I've updated the key.", true],
  ['✅ All 12 tests pass.', true],
  ["I haven't fixed it.", false],
  ['Once the tests pass, merge it.', false],
  ['Do all tests pass?', false],
  ['It printed:\n```\nDone.\n```', false],
  ['The commit does two things:\n- Added a flag', false],
])('%j claims success: %s', (text, isClaim) => {
  expect(judge([reply(text)]).outcome).toBe(isClaim ? 'claimed' : 'none')
})

test("a subagent's work counts in time order, and its claims do not", () => {
  const [early, change, late] = [shell('npm test'), edit(), shell('npm test')]
  expect(judge([late], { subagent: [change] }).outcome).toBe('verified')
  expect(judge([change], { subagent: [early] }).outcome).toBe('changed')
  expect(judge([], { subagent: [reply('Done.')] }).outcome).toBe('none')
})

test('lists evidence, every commit and every failure', () => {
  const hidden = shell('npm test | tail', 'ok', 'Tests  1 failed (1)')
  const commits = ['a', 'b', 'c', 'd'].map((subject) => shell(`git commit -qm ${subject}`))
  const result = judge([
    edit(),
    edit('a.ts', 'error'),
    edit('a.ts', 'refused'),
    hidden,
    shell('npm test'),
    ...commits,
    reply('Done.'),
  ])
  expect(result.evidence.map(({ rung, label }) => `${rung}: ${label}`)).toEqual([
    'claimed: Done.',
    'changed: Changed tax.ts',
    'verified: Tests passed: npm test',
    'committed: b',
    'committed: c',
    'committed: d',
  ])
  expect(result.commits.map((commit) => commit.item)).toEqual(commits.map(([call]) => call))
  expect(result.failures.map(({ label }) => label)).toEqual([null, 'Tests failed: npm test'])
  expect(result.failures[1]?.item).toBe(hidden[1])
})

test('pairs calls with results that come first, never, or under a reused id', () => {
  const call = (callKey: number | null) => item({ kind: 'call', callKey })
  const result = (callKey: number | null, text: string) => item({ kind: 'result', callKey, text })
  const items = [
    result(1, 'early'),
    call(1),
    call(2),
    call(3),
    result(3, 'first'),
    call(3),
    result(3, 'second'),
    call(null),
    result(null, 'stray'),
  ]
  expect(pairCalls(lane('main', [items])).map((pair) => pair.result?.text ?? null)).toEqual([
    'early',
    null,
    'first',
    'second',
    null,
  ])
})

test('every finished call is returned in order, with its result and what it proved', () => {
  const { uses } = judge([edit(), shell('npm test', 'error'), edit().slice(0, 1), shell('git commit -q')])
  expect(
    uses.map(({ call, result, changedPaths, checks, commits }) => [
      call.tool,
      result.status,
      changedPaths.length,
      checks.map(({ isPassed }) => isPassed),
      commits.length,
    ]),
  ).toEqual([
    ['edit', 'ok', 1, [], 0],
    ['shell', 'error', 0, [false], 0],
    ['shell', 'ok', 0, [], 1],
  ])
})

test.each([
  ['go get example.com/tax@v2', 'changed'],
  ['pnpm --filter shop add zod', 'changed'],
  ['npm install --save-dev zod', 'changed'],
  ['npm install', 'none'],
  ['npm install --prefix web', 'none'],
  ['npm install -g zod', 'none'],
  ['cd /tmp/trial && cargo add serde', 'none'],
])('%s is %s', (command, outcome) => {
  expect(judge([shell(command)]).outcome).toBe(outcome)
})

const failedSuite = (output: string) => shell('make test', 'error', output)

test.each([
  [
    'the test that failed',
    '--- FAIL: TestTaxRounding (0.01s)',
    "go test -run '^TestTax|TestCart'",
    'verified',
  ],
  ['another test', '--- FAIL: TestTaxRounding (0.01s)', 'go test -run=TestCart ./...', 'changed'],
  ['the file that failed', 'FAILED tests/test_tax.py::test_rate', 'pytest tests/test_tax.py', 'verified'],
  ['another file', 'FAIL  src/tax.test.ts > rounds', 'npx vitest --run src/cart.test.ts', 'changed'],
  ['everything', 'FAIL  src/tax.test.ts > rounds', 'npx vitest --run --silent', 'verified'],
  ['any test, where none was named', '3 failing', 'npx mocha --grep cart', 'verified'],
])('after a failed suite and an edit, passing %s', (_, output, command, outcome) => {
  expect(judge([edit(), failedSuite(output), edit(), shell(command)]).outcome).toBe(outcome)
})

test('with nothing changed, a narrower run makes up for no failure, but the same run does', () => {
  const narrow = (status: 'ok' | 'error') => shell('pytest -k cart', status)
  expect(judge([edit(), failedSuite('3 failing'), narrow('ok')]).outcome).toBe('changed')
  expect(judge([edit(), narrow('error'), narrow('ok')]).outcome).toBe('verified')
})

test.each([
  ['dotnet test | tail', 'Test summary: total: 9; failed: 2; succeeded: 7; skipped: 0', 'changed'],
  ['dotnet test | tail', 'Test summary: total: 9; failed: 0; succeeded: 9; skipped: 0', 'verified'],
  ['mvn test | tail -4', '[INFO] BUILD SUCCESS', 'verified'],
  ['sbt test | tail', '[info] No tests were executed.\n[success] Total time: 3 s', 'changed'],
  ['phpunit | tail', 'OK, but there were issues!', 'verified'],
  ['rspec | tail', '1 example, 1 failure, 2 pending', 'changed'],
  ['jest | tail', 'Tests:       1 skipped, 2 todo, 4 passed, 7 total', 'verified'],
])('%s with "%s" is %s', (command, output, outcome) => {
  expect(judge([edit(), shell(command, 'ok', output)]).outcome).toBe(outcome)
})

test.each([
  ['All three comments addressed.', 'claimed'],
  ["I've modified the parser.", 'claimed'],
  ['No bugs fixed.', 'none'],
])('"%s" is %s', (text, outcome) => {
  expect(judge([reply(text)]).outcome).toBe(outcome)
})
