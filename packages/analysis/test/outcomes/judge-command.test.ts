import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import type { UserCommands } from '../../src/outcomes/actions.ts'
import { judgeCommand, type ShellCall } from '../../src/outcomes/judge-command.ts'
import { excerptShellOutput } from '../../src/text/excerpts/excerpt.ts'
import { BUILD_RUNNERS, TEST_RUNNERS } from './runner-outputs.ts'

type Status = ShellCall['status']
type Case = [command: string, status: Status, output: string, earned: string]

const NO_COMMANDS: UserCommands = { verify: [], commit: [], ship: [] }

function judge(
  command: string,
  status: Status,
  output: string,
  detail: ShellCall['detail'] = null,
  userCommands = NO_COMMANDS,
) {
  const excerpt = excerptShellOutput(output, status === 'error')
  return judgeCommand({ command, excerpt, status, detail }, userCommands, ['/home/u/shop'])
}

function summarise({ changedPaths, checks, commits, shipments }: ReturnType<typeof judge>) {
  return [
    ...changedPaths.map((path) => `wrote:${path}`),
    ...checks.map(({ kind, isPassed }) => `${kind}${isPassed ? '+' : '-'}`),
    ...commits.map(() => 'commit'),
    ...shipments.map(({ kind }) => kind),
  ].join(' ')
}

const COMMITTED = '[main 1a2b3c4] Add tax\n 1 file changed, 2 insertions(+)'
const PUSHED = 'To example.com:shop.git\n   1a2b3c4..5d6e7f8  main -> main'
const REJECTED =
  "To example.com:shop.git\n ! [rejected]        main -> main (fetch first)\nerror: failed to push some refs to 'example.com:shop.git'"
const FETCHED = 'From example.com:shop\n   1a2b3c4..5d6e7f8  main       -> fork/main'
const UNREACHABLE = 'fatal: Could not read from remote repository.'
const PULL_REQUEST = 'https://example.com/acme/shop/pull/12'
const PASSED = 'Tests  4 passed (4)'
const FAILED = 'Tests  1 failed | 3 passed (4)'

const CHECKS: Case[] = [
  ['npm test || true', 'ok', '', ''],
  ['npm test || true', 'ok', FAILED, 'test-'],
  ['npm test || true', 'ok', PASSED, 'test+'],
  ['npm test; echo finished', 'ok', 'finished', ''],
  ['! npm test', 'ok', '', ''],
  ['npm test &', 'ok', '', ''],
  ['npm test', 'started', PASSED, ''],
  ['npm test', 'refused', '', ''],
  ['npm test', 'cancelled', FAILED, ''],
  ['npm test', null, '', ''],
  ['npm test', null, PASSED, 'test+'],
  ['npm test', 'ok', FAILED, 'test-'],
  ['npm test', 'error', `${PASSED}\nCoverage is below the threshold`, 'test-'],
  ['set -o pipefail; npm test | tail -1', 'ok', 'Duration 1s', 'test+'],
  ['npm test | tail -1', 'ok', 'Duration 1s', ''],
  ['npm test | tail', 'ok', 'bash: npm: command not found', 'test-'],
  ['npm test > out.log; echo "exit=$?"', 'ok', 'exit=0', 'test+'],
  ['npm test > out.log; echo "exit=$?"', 'ok', 'exit=1', 'test-'],
  ['npm test | tail -1; echo "exit=$?"', 'ok', 'exit=0', ''],
  ['npm test | sort | tail -1; echo "exit=${PIPESTATUS[0]}"', 'ok', 'exit=0', 'test+'],
  ['make >/dev/null; echo rc=$?; make test >/dev/null; echo rc=$?', 'ok', 'rc=0\nrc=2', 'build+ test-'],
  ['make && echo "BUILD OK" || echo broken', 'ok', 'BUILD OK', 'build+'],
  ['make && echo "BUILD OK" || echo broken', 'ok', 'broken', ''],
  ['make; echo "BUILD OK"', 'ok', 'BUILD OK', ''],
  ['npm run build && npm test', 'error', FAILED, 'build+ test-'],
  ['npm run build && npm test', 'error', 'error during build:', 'build-'],
  ['npm run lint && npm test', 'error', 'a.ts:1 unused name', ''],
  ['npm test && npm run lint', 'error', `${PASSED}\nnpm error Lifecycle script failed`, 'test+'],
  ['cd api && npm test', 'error', 'bash: line 1: cd: api: No such file or directory', ''],
  ['cd api && npm test', 'error', 'boom', 'test-'],
  ['go test ./... | grep ^ok', 'ok', 'ok  \tshop/cart\t0.2s', ''],
  ['go test ./... | grep -E "^(ok|FAIL)"', 'ok', 'ok  \tshop/cart\t0.2s', 'test+'],
  ['go test ./... 2>&1 | grep -v ^ok', 'error', '', 'test+'],
  ['go build ./... 2>&1 | grep cart', 'error', '', ''],
  ['go test -c ./cart', 'ok', '', 'build+'],
  [
    'go test -v -run Nope ./...',
    'ok',
    'testing: warning: no tests to run\nPASS\nok  \tshop\t0.1s [no tests to run]',
    '',
  ],
  ['pytest -k nope | tail', 'ok', '4 deselected in 0.01s', ''],
  ['cargo test nope', 'ok', 'test result: ok. 0 passed; 0 failed; 0 ignored', ''],
  ['jest --passWithNoTests', 'ok', 'No tests found, exiting with code 0', ''],
  ['pytest --collect-only', 'ok', '', ''],
  ['tsc --version', 'ok', '', ''],
  ['npm install jest', 'ok', '', 'wrote:.'],
  ['npm ci', 'ok', '', ''],
  ['npm run test:watch', 'ok', '', ''],
  ['make clean', 'ok', '', ''],
  ['test -f build', 'ok', '', ''],
  ['cat last-run.txt', 'ok', PASSED, ''],
  ['./scripts/run-tests.sh', 'ok', '', 'test+'],
  ['cd /tmp/try && go test', 'ok', '', ''],
]

const COMMITS: Case[] = [
  ['git commit -m "Add tax"', 'ok', COMMITTED, 'commit'],
  ['git commit -qm "Add tax"', 'ok', '', 'commit'],
  ['git -C api -c user.name=a commit -q', 'ok', '', 'commit'],
  ['git commit -m "Add tax"', null, COMMITTED, 'commit'],
  ['git commit -qm "Add tax"', null, '', ''],
  ['echo "git commit -m x"', 'ok', COMMITTED, ''],
  ['cat <<EOF\ngit commit -m x\nEOF', 'ok', '', ''],
  ['# git commit -m x', 'ok', '', ''],
  ['git commit --dry-run', 'ok', '', ''],
  ['git commit -m x', 'error', 'nothing to commit, working tree clean', ''],
  ['git commit -m x || true', 'ok', 'nothing to commit, working tree clean', ''],
  ['git commit -m x | tail', 'ok', 'husky - pre-commit script failed (code 1)', ''],
  ['git commit -m x 2>&1 | tail -1', 'ok', ' 1 file changed, 2 insertions(+)', 'commit'],
  ['git commit -qm x; git diff --stat', 'ok', ' 1 file changed, 2 insertions(+)', ''],
  [
    'git commit -qm "Add tax"; git log --oneline -1; git status',
    'ok',
    '1a2b3c4 Add tax\nnothing to commit',
    'commit',
  ],
  ['git commit -qm "Add tax"; git log --oneline -1', 'ok', '1a2b3c4 Add cart', ''],
  ['git commit -m "Add tax" && git push', 'error', `${COMMITTED}\n${REJECTED}`, 'commit'],
  ['git commit -qm x && git push', 'error', REJECTED, 'commit'],
  ['git commit -qm x && git push', 'error', UNREACHABLE, 'commit'],
  ['git pull && git commit -qm x && git push', 'error', UNREACHABLE, ''],
  ['git commit -qm x && git push', 'error', 'the hook says no', ''],
  ['git commit -qm a && git commit -qm b', 'ok', '', 'commit commit'],
  ['git commit -m "Add tax" && git commit -m b', 'error', `${COMMITTED}\nnothing to commit`, 'commit'],
  ['git diff --quiet || git commit -qam x', 'ok', '', ''],
  ['git diff --quiet && exit 0; git commit -qam x', 'ok', '', ''],
  ['git cherry-pick 9f8e7d6', 'ok', COMMITTED, 'commit'],
  ['git rebase main', 'ok', 'Current branch is up to date.', ''],
  ['jj commit -m x', 'ok', '', 'commit'],
  ['cd /tmp/try && git init && git commit -m "Add tax"', 'ok', COMMITTED, ''],
  ['d=$(mktemp -d); git -C "$d" commit -qm x', 'ok', '', ''],
  ['(cd /tmp/try && git commit -m "Add tax"); git commit -qm b', 'ok', COMMITTED, 'commit'],
  ['git worktree add /tmp/fix && cd /tmp/fix && git commit -qm x', 'ok', '', 'commit'],
]

const SHIPMENTS: Case[] = [
  ['git push -q', 'ok', '', 'push'],
  ['git push 2>&1 | tail -2', 'ok', PUSHED, 'push'],
  ['git push 2>&1 | tail', 'ok', ' * [new branch]      fix/tax -> fix/tax', 'push'],
  ['git push 2>&1 | tail', 'ok', REJECTED, ''],
  ['git push', 'ok', 'Everything up-to-date', ''],
  ['git push --dry-run', 'ok', PUSHED, ''],
  ['git push origin --delete old', 'ok', '', ''],
  ['git pull fork; git push | tail', 'ok', FETCHED, ''],
  ['git push || (git pull -r && git push)', 'ok', `${REJECTED}\n${PUSHED}`, 'push'],
  ['git stash push', 'ok', '', ''],
  ['jj git push', 'ok', 'Nothing changed.', ''],
  ['gh pr create --fill | tail -1', 'ok', PULL_REQUEST, 'pull-request'],
  [
    'gh pr create --fill | tail',
    'ok',
    `a pull request for branch "a" into branch "main" already exists:\n${PULL_REQUEST}`,
    '',
  ],
  ['gh pr view 12', 'ok', PULL_REQUEST, ''],
  ['gh pr merge 12 --squash', 'ok', '', 'pull-request'],
  ['gh pr merge 12 --auto', 'ok', '', ''],
  ['glab mr create --fill', 'ok', '', 'pull-request'],
  ['npx vercel@latest --prod', 'ok', '', 'deploy'],
  ['vercel env ls', 'ok', '', ''],
  ['npm run deploy', 'error', '', ''],
  ['wrangler deploy | tail', 'ok', 'Current Version ID: 0a1b', 'deploy'],
  ['kubectl apply -f app.yaml --dry-run=client', 'ok', '', ''],
  ['npm test && git commit -qm x && git push', 'ok', '', 'test+ commit push'],
]

const WRITES: Case[] = [
  ["cat > src/tax.ts <<'EOF'\nexport {}\nEOF", 'ok', '', 'wrote:src/tax.ts'],
  ['cd api && sed -i s/a/b/ main.go', 'ok', '', 'wrote:api/main.go'],
  ['sed -i s/a/b/ main.go', 'error', 'sed: no such file', ''],
  ['sed -n 1,5p main.go', 'ok', '', ''],
  ['python3 - <<EOF\nopen("a.py", "w").write("")\nEOF', 'ok', '', 'wrote:.'],
  ['echo x > /tmp/note; echo y > /dev/null; echo z >&2; ls > files.txt', 'ok', '', ''],
  ['cp main.go main.go.bak', 'ok', '', ''],
]

const CASES = [...CHECKS, ...COMMITS, ...SHIPMENTS, ...WRITES]

test.each(CASES)('%j, %s, printing %j earns %j', (command, status, output, earned) => {
  expect(summarise(judge(command, status, output))).toBe(earned)
})

describe.each([
  ['test', TEST_RUNNERS],
  ['build', BUILD_RUNNERS],
])('%s runners', (kind, runners) => {
  test.each(runners)(
    '%s is judged by its output where a pipe hides its status',
    (command, passing, failing) => {
      expect(summarise(judge(command, 'ok', passing))).toBe(`${kind}+`)
      expect(summarise(judge(`${command} 2>&1 | tail`, 'ok', passing))).toBe(`${kind}+`)
      expect(summarise(judge(`${command} 2>&1 | tail`, 'ok', failing))).toBe(`${kind}-`)
    },
  )
})

test.each([
  ['git commit -m x', '[fix/a (root-commit) 1a2b3c4] Add tax', '1a2b3c4'],
  ["git commit -qm \"$(cat <<'EOF'\nAdd tax\n\nIt's due.\nEOF\n)\"", '', null],
  [
    'git commit -qF - <<EOF && git log --oneline -1\nAdd tax\nEOF',
    '1a2b3c4 (HEAD -> main) Add tax',
    '1a2b3c4',
  ],
  ['git commit -qm "$(cat <<\'EOF\'\nAdd tax\n\nA long\n…\nbody\nEOF\n)"', '', null],
])('names the commit of %j', (command, output, sha) => {
  expect(judge(command, 'ok', output).commits).toEqual([{ sha, subject: 'Add tax' }])
})

test('uses what the client recorded', () => {
  const git = { commitSha: '1a2b3c4', pushedBranch: 'main' }
  const { commits, shipments } = judge('git commit -m x | true; git push | true', 'ok', '', { git })
  expect(commits).toEqual([{ sha: '1a2b3c4', subject: 'x' }])
  expect(shipments).toEqual([{ kind: 'push', label: 'Pushed main' }])
  expect(summarise(judge('echo git commit', 'ok', '', { git }))).toBe('')
})

test('an interrupted run has not failed', () => {
  expect(judge('npm test', 'error', '', { exitCode: 130 }).checks).toEqual([])
})

test.each([
  ['cd api && timeout 60 ./qa all --fast', 'test+'],
  ['bash qa all', 'test+'],
  ['./qa allow', ''],
  ['./qa all || true', ''],
  ['sl commit -m x', 'commit'],
  ['arc land', 'deploy'],
])("the user's commands: %s earns %j", (command, earned) => {
  const userCommands = { verify: ['./qa all', ''], commit: ['sl commit'], ship: ['arc land'] }
  expect(summarise(judge(command, 'ok', '', null, userCommands))).toBe(earned)
})

describe('properties', () => {
  const settings = { seed: 7, numRuns: 400 }
  const commands = fc.constantFrom(
    ...CASES.map(([command]) => command),
    ...TEST_RUNNERS.map(([command]) => command),
  )
  const outputs = fc.constantFrom(
    ...CASES.map((row) => row[2]),
    ...[...TEST_RUNNERS, ...BUILD_RUNNERS].flatMap((row) => row.slice(1)),
  )
  const statuses = fc.constantFrom<Status>('ok', 'error', null)

  test('any text is judged, and a call that never ran earns nothing', async () => {
    const syntax = fc.constantFrom(
      ...'&& || | ; & ( ) { } $( ` " \' <<EOF if then fi do \\ ${ eval'.split(' '),
      '\n',
    )
    const lines = fc
      .array(fc.oneof(commands, syntax, fc.string({ unit: 'binary' })))
      .map((parts) => parts.join(' '))
    await fc.assert(
      fc.property(lines, statuses, fc.string({ unit: 'binary' }), (line, status, output) => {
        expect(() => judge(line, status, output)).not.toThrow()
        expect(summarise(judge(line, 'refused', output))).toBe('')
      }),
      settings,
    )
  })

  test('a command quoted inside echo earns nothing', async () => {
    await fc.assert(
      fc.property(commands, statuses, outputs, (command, status, output) => {
        expect(summarise(judge(`echo '${command.replaceAll("'", "'\\''")}'`, status, output))).toBe('')
      }),
      settings,
    )
  })

  test('the excerpt gives the same verdict as the whole output', async () => {
    const noise = fc.lorem({ maxCount: 40 })
    const whole = fc
      .tuple(fc.array(noise), fc.array(outputs, { maxLength: 4 }), fc.array(noise))
      .map((parts) => parts.flat().join('\n'))
    await fc.assert(
      fc.property(commands, statuses, whole, (command, status, output) => {
        const call = { command, excerpt: output, status, detail: null }
        expect(judge(command, status, output)).toEqual(judgeCommand(call, NO_COMMANDS, ['/home/u/shop']))
      }),
      settings,
    )
  })
})
