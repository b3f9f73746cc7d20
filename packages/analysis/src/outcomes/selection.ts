/** Which tests a run was narrowed to and which it names as failed, to tell whether a pass makes up for a failure. */
import type { SimpleCommand } from '../text/shell/index.ts'
import type { ShellRun } from './run.ts'

const NAME_OPTION = /^(?:--?run|-k|-t|--grep|--tests|--testNamePattern|--test-name-pattern|-Dtest)(?:=(.+))?$/
const TEST_FILE = /(?:^|\/)(test_\w+\.py|[\w.-]+[._](?:test|spec)\.\w+)(?:$|:)/
/** Go's `FAIL`, a tab and a package names no test. */
const FAILED_TEST = /^(?:--- FAIL: |FAIL(?:ED)? +|\(fail\) |not ok \d+ |test (?!result))(\S.*)/

/** The name patterns and test files that a command is limited to, in lower case. Undefined if it has none. */
export function selectorsOf({ args }: SimpleCommand): string[] | undefined {
  const selectors = args.flatMap((arg, index) => {
    const option = NAME_OPTION.exec(arg)
    if (!option) return TEST_FILE.exec(arg)?.[1] ?? []
    // `vitest --run` takes no value, and `nx -t test` names a target.
    const pattern = arg === '--run' ? '' : (option[1] ?? args[index + 1] ?? '')
    return pattern.split(/[|^$()*]|\.[*+]| or /).filter((part) => !/^(?:test|\.?)$/.test(part))
  })
  return selectors.length > 0 ? selectors.map((selector) => selector.toLowerCase()) : undefined
}

/** The failed tests' names in lower case. Undefined where the output names none. */
export function failedTestsOf({ signals }: ShellRun): string[] | undefined {
  const names = (signals.get('testsFailed') ?? []).flatMap(({ text }) => FAILED_TEST.exec(text)?.[1] ?? [])
  return names.length > 0 ? names.map((name) => name.toLowerCase()) : undefined
}
