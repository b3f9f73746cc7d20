import type { SimpleCommand } from '../text/shell/index.ts'
import { labelOf } from './labels.ts'
import { hasRun, pipeOf, type ShellRun, type ShellStep, shows, stepsOf } from './run.ts'
import { isQuietBuild } from './runners.ts'
import { failedTestsOf, selectorsOf } from './selection.ts'

/** A test or build run with a known result. Type checks count as builds. */
export type Check = {
  kind: 'test' | 'build'
  isPassed: boolean
  label: string
  selectors?: string[]
  failedTests?: string[]
}

const PLAIN_FILTERS = new Set(['head', 'tail', 'tee', 'cat', 'sort', 'uniq', 'cut'])

function isGrep({ program, args }: SimpleCommand, mode: 'keeping' | 'dropping', words: RegExp): boolean {
  const isInverted = args.some((arg) => /^-[a-zA-Z]*v/.test(arg))
  return (
    /^(?:e?grep|rg)$/.test(program) &&
    isInverted === (mode === 'dropping') &&
    args.some((arg) => words.test(arg))
  )
}

/** Whether a filter passes on whatever a program says when it goes wrong. */
function keepsErrors(filter: SimpleCommand): boolean {
  return (
    PLAIN_FILTERS.has(filter.program) ||
    (isGrep(filter, 'dropping', /./) && !isGrep(filter, 'dropping', /fail|error/i))
  )
}

/** The command ran and complained of nothing, and a complaint would have been seen. */
function isSilent(command: SimpleCommand, run: ShellRun): boolean {
  const filters = pipeOf(command)
  const isSeen = [command, ...filters].every(
    ({ outputPath, isCaptured }) => outputPath === null && !isCaptured,
  )
  const hasComplaint = shows(run, 'error', 'buildFailed', 'runFailed')
  return isSeen && filters.every(keepsErrors) && hasRun(command, run) && !hasComplaint
}

function showsPassedTests(command: SimpleCommand, run: ShellRun): boolean {
  if (shows(run, 'testsPassed')) return true
  if (shows(run, 'testsRan') && run.signals.get('echoed')?.some(({ text }) => text === 'OK')) return true
  // Gradle reports passing tests only as a successful build, and `| tail` leaves no more of Maven's or sbt's report.
  if (/^(?:gradle|mvn|sbt)/.test(command.program) && shows(run, 'buildPassed')) return true
  const filters = pipeOf(command)
  if (shows(run, 'somePassed'))
    return filters.every((filter) => keepsErrors(filter) || isGrep(filter, 'keeping', /fail/i))
  // `go test | grep -v ^ok` prints nothing when all is well.
  return filters.some((filter) => isGrep(filter, 'dropping', /\bok\b/)) && isSilent(command, run)
}

/** A task runner or the shell reports a failure that no other step of the line explains. */
function showsOwnFailure(command: SimpleCommand, run: ShellRun): boolean {
  const suspects = stepsOf(run, 'test', 'build', 'task').filter((step) => !run.succeeded.has(step.command))
  return shows(run, 'runFailed') && hasRun(command, run) && suspects.every((step) => step.command === command)
}

function judgeTests(command: SimpleCommand, run: ShellRun): boolean | null {
  const isEmpty = shows(run, 'noTests') && !shows(run, 'testsPassed', 'somePassed')
  if (run.succeeded.has(command)) {
    // A script can swallow its runner's status, so failures in the output count unless another run explains them.
    const isOnlySuspect = stepsOf(run, 'test', 'task').every((step) => run.succeeded.has(step.command))
    if (isOnlySuspect && shows(run, 'testsFailed')) return false
    return isEmpty ? null : true
  }
  if (shows(run, 'testsFailed')) return false
  if (isEmpty) return null
  if (run.failed.has(command) || showsOwnFailure(command, run)) return false
  if (showsPassedTests(command, run)) return true
  return hasRun(command, run) && shows(run, 'buildFailed') ? false : null
}

function judgeBuild(command: SimpleCommand, run: ShellRun): boolean | null {
  if (run.succeeded.has(command)) return true
  if (shows(run, 'buildFailed') || run.failed.has(command) || showsOwnFailure(command, run)) return false
  if (shows(run, 'runFailed')) return null
  return shows(run, 'buildPassed') || (isQuietBuild(command) && isSilent(command, run)) ? true : null
}

function judgeCheck({ command, action }: ShellStep, run: ShellRun): Check | null {
  // A task such as `make check` turns out to run tests when no test runner in the line explains their summary.
  const showsTests = shows(run, 'testsFailed', 'testsPassed', 'somePassed', 'testsRan')
  const runsTests =
    action === 'test' || (showsTests && stepsOf(run, 'test').length === 0 && !isQuietBuild(command))
  if (action === 'task' && !runsTests) return null
  const isPassed = runsTests ? judgeTests(command, run) : judgeBuild(command, run)
  if (isPassed === null) return null
  const label = labelOf(command)
  if (!runsTests) return { kind: 'build', isPassed, label }
  return { kind: 'test', isPassed, label, selectors: selectorsOf(command), failedTests: failedTestsOf(run) }
}

export function findChecks(steps: ShellStep[], run: ShellRun): Check[] {
  const checks: Check[] = []
  const failed = new Set<SimpleCommand>()
  for (const step of steps) {
    if (step.action !== 'test' && step.action !== 'build' && step.action !== 'task') continue
    if (step.command.guards.some((guard) => failed.has(guard) || run.failed.has(guard))) continue
    const check = judgeCheck(step, run)
    if (check) checks.push(check)
    if (check?.isPassed === false && !run.succeeded.has(step.command)) failed.add(step.command)
  }
  return checks
}
