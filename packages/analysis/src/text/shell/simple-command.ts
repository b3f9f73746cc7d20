/** One program that a command line starts. */
export type SimpleCommand = {
  /** The program's name without its folder, and without wrappers such as `timeout` or `npx`. */
  program: string
  /** Unquoted. Variables set in the same line are filled in; other expansions stay as written. */
  args: string[]
  /** The program and its arguments as written, wrappers included. */
  words: string[]
  /** Where it runs, after `cd` and `git -C`: absolute, or relative to where the line started (`.`). */
  folder: string
  /** The text of a heredoc or here-string. */
  input: string | null
  /** The file that its standard output is redirected to. */
  outputPath: string | null
  /** The next command of its pipeline. */
  pipedTo: SimpleCommand | null
  /** Its output goes into a `$(…)`. */
  isCaptured: boolean
  /** The line does not wait for it. */
  isBackground: boolean
  /** It stands in a branch that may not be taken: after `||`, or in an `if`, `case` or `while`. */
  isConditional: boolean
  /** If it ran, these succeeded before it. */
  guards: SimpleCommand[]
  /** These succeeded if `$?` is 0 when it starts. */
  follows: SimpleCommand[]
  /** It ran if the line exits with 0. */
  runsOnSuccess: boolean
  /** It succeeded if the line exits with 0: no pipe, `;`, `||` or `!` hides its status. */
  decidesStatus: boolean
}
