import { SECOND_MS } from '../time.ts'
import { editFile, findMatches } from './file-actions.ts'
import { COMMIT_SUBJECTS, TEST_CASES } from './phrases.ts'
import type { Work } from './work.ts'

/** Runs the tests, and while they fail, changes something and runs them again. */
export function testUntilGreen(work: Work): void {
  const { random } = work
  const { name: project, toolchain } = work.workspace.project
  const { subject } = work.pickFile()
  const command = work.say(toolchain.testCommands)
  const cases = Array.from({ length: random.integer(4, 16) }, () => work.say(TEST_CASES).split(' '))
  const run = (failure: string | null): void => {
    const durationMs = random.skewed(6 * SECOND_MS, 0.7)
    const seconds = (durationMs / SECOND_MS).toFixed(2)
    const output = toolchain.testOutput({ project, subject, cases, failure, seconds })
    // A pipe hides the exit code of the tests.
    const exitCode = failure === null || command.includes('|') ? 0 : toolchain.failureExitCode
    work.lane.shell(command, {
      ...work.beginRequest(),
      description: 'Run the tests',
      output,
      exitCode,
      durationMs,
    })
  }
  while (random.chance(0.25)) {
    const failure = work.say(toolchain.failures)
    run(failure)
    editFile(work)
    work.notes.errors.push(`\`${failure}\` in the ${subject} tests; ${work.say(['changed `{path}`'])}.`)
  }
  run(null)
}

export function checkTypes(work: Work): void {
  const { checkCommand, checkFailure } = work.workspace.project.toolchain
  const request = { ...work.beginRequest(), durationMs: work.random.skewed(4 * SECOND_MS, 0.6) }
  if (work.random.chance(0.8)) {
    work.lane.shell(checkCommand, request)
    return
  }
  const output = work.say([checkFailure])
  work.lane.shell(checkCommand, { ...request, output, exitCode: 1 })
  work.notes.errors.push(`${checkCommand} reported: ${output.split('\n')[0]}`)
  editFile(work)
}

/** Looks around with a command that changes nothing. */
export function inspect(work: Work): void {
  const { random, workspace } = work
  const file = work.pickFile()
  const lines = workspace.linesOf(file)
  const count = Math.min(lines.length, random.skewed(work.style.readLines / 2, 0.7))
  const status = workspace.editedPaths.slice(-8).map((path) => ` M ${path}`)
  const [command, output] = random.pick<() => [string, string[]]>([
    () => [`sed -n '1,${count}p' ${file.path}`, lines.slice(0, count)],
    () => [
      `wc -l ${file.path} && tail -n ${count} ${file.path}`,
      [`${lines.length} ${file.path}`, ...lines.slice(-count)],
    ],
    () => [`cd "$(git rev-parse --show-toplevel)" && git status --short | head -${count + 8}`, status],
    () => [
      `git log --oneline -4 -- ${file.path}`,
      work.sayMany(COMMIT_SUBJECTS, 4).map((subject) => `${random.hex(7)} ${subject}`),
    ],
    () => {
      const { pattern, matches } = findMatches(work)
      return [`grep -rn "${pattern}" . --exclude-dir=.git 2>/dev/null | head -${matches.length + 5}`, matches]
    },
  ])()
  const description = work.say(['Look at the {subject} code'])
  // Real commands often carry a script or a message.
  const script =
    work.style.isWordy && random.chance(0.3) ? `\ncat <<'EOF'\n${lines.slice(0, 20).join('\n')}\nEOF` : ''
  work.lane.shell(command + script, { ...work.beginRequest(), description, output: output.join('\n') })
}

/** Returns whether the commit got past the project's hook. */
export function commit(work: Work, branch: string, subject: string): boolean {
  const { random } = work
  const body = work.say(['The {field} was handled in more than one place.'])
  const command = random.chance(0.5)
    ? `git add -A && git commit -m "${subject}"`
    : `git add -A && git commit -m "$(cat <<'EOF'\n${subject}\n\n${body}\nEOF\n)"`
  const request = { ...work.beginRequest(), description: 'Commit the change', durationMs: 1500 }
  if (random.chance(0.08)) {
    const output = work.say(['pre-commit: {path} is not formatted\npre-commit hook failed'])
    work.lane.shell(command, { ...request, output, exitCode: 1 })
    return false
  }
  const commitSha = random.hex(7)
  const changes = `${random.integer(2, 7)} files changed, ${random.integer(20, 240)} insertions(+)`
  const output = `[${branch} ${commitSha}] ${subject}\n ${changes}, ${random.integer(2, 90)} deletions(-)`
  work.lane.shell(command, { ...request, output, git: { commitSha } })
  work.notes.commits.push(`Committed ${commitSha}: ${subject}.`)
  return true
}

export function push(work: Work, branch: string): void {
  const output = `To example.com:demo/${work.workspace.project.name}.git\n * [new branch]      ${branch} -> ${branch}`
  const git = { pushedBranch: branch }
  work.lane.shell(`git push -u origin ${branch}`, { ...work.beginRequest(), output, git, durationMs: 2500 })
}

export function openPullRequest(work: Work): { number: number; url: string } {
  const number = work.random.integer(100, 900)
  const pullRequest = {
    number,
    url: `https://github.example.com/demo/${work.workspace.project.name}/pull/${number}`,
  }
  const command = `gh pr create --title "${work.task.title}" --body "${work.task.problem}"`
  work.lane.shell(command, { ...work.beginRequest(), output: pullRequest.url, git: { pullRequest } })
  return pullRequest
}
