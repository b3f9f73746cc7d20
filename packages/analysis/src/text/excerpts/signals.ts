/**
 * The lines of output that carry a verdict. Every pattern is matched at the start of a trimmed, shortened line.
 * A line gives the first signal that it matches, and a full excerpt drops the last signals first.
 */
const PATTERNS = {
  testsFailed: [
    /(?:--- )?FAIL(?:ED)?(?:$|:? |\t)/, // go, jest, vitest, pytest, unittest, gotestsum
    /(?:Tests?|Test Suites|Test Files|Suites|Tests summary):? +(?:.*[,|] )?[1-9]\d* failed/, // jest, vitest
    /(?:=+ )?(?:\d+ \w+, )*[1-9]\d* (?:failed|errors?)(?:, \d+ \w+)* in \d/, // pytest
    /(?:ERROR (?:collecting )?\S+\.py\b|!+ Interrupted: \d+ error|=+ (?:FAILURES|ERRORS) =)/, // pytest
    /[1-9]\d* (?:failing|fail|failed|tests? failed)$/, // mocha, bun, playwright, ava
    /(?:[#ℹ] fail +[1-9]|not ok \d+(?!.*# TODO)|\(fail\) )/, // node:test, TAP, bun
    /(?:test result: FAILED|test \S+ \.\.\. FAILED|error: test (?:run )?failed)/, // cargo
    /Summary \[.*\] .* [1-9]\d* failed/, // nextest
    /DONE \d+ tests?,.* [1-9]\d* (?:failures?|errors?)/, // gotestsum
    /(?:\[\w+\] )?Tests run: \d+, +Failures: (?:[1-9]|0, +Errors: [1-9])/, // maven, junit
    /(?:\d+ tests? completed, [1-9]\d* failed|> Task \S*[tT]est FAILED)/, // gradle
    /(?:\[\w+\] )?(?:Failed: Total \d|\*\*\* \d+ TESTS? FAILED)/, // sbt
    /(?:Failed! +- Failed:|Test Run Failed|Test summary: total: \d+[,;] failed: [1-9]|Test run summary: Failed)/, // .NET
    /\d+ (?:examples?|runs?|(?:doc)?tests?|propert(?:y|ies)|specs?),.* [1-9]\d* (?:failures?|errors?|invalid)/, // rspec, minitest, exunit
    /Result: \d+\/\d+ passed/, // exunit
    /(?:FAILURES!|ERRORS!|\*\* TEST FAILED|\d+% tests passed, [1-9])/, // phpunit, xcode, ctest
    /Executed \d+ tests?, with [1-9]\d* failure/, // swift
  ],
  buildFailed: [
    /(?:vet: )?\S+\.go:\d+:\d+: (?!.*\([a-z]\w+\)$)|imports \S+(?: from \S+)?: import cycle not allowed/, // go, but not a linter's finding
    /(?:[^:]*(?:\): |:\d+:\d+ - | : )|\w:\\[^:]*\): )?error (?:TS|CS|FS|MSB|NU|NETSDK)\d+/, // tsc, .NET
    /\S+:\d+(?::\d+)?: (?:fatal )?error\b/, // gcc, clang, javac, swift, mypy
    /(?:error\[[\w-]+\]|error: could not compile)/, // rustc, ty
    /(?:Found [1-9]\d* errors?\b|[1-9]\d* errors?, \d+ warnings?)/, // tsc, mypy, pyright
    /(?:\[\w+\] )?BUILD FAIL(?:URE|ED)/, // maven, gradle
    /(?:FAILURE: Build failed|(?:[✗x] )?Build (?:FAILED|failed)|\*\* BUILD FAILED)/, // gradle, .NET, vite, xcode
    /(?:Failed to compile|error during build|> Build (?:error|failed)|✘ \[ERROR\]|Type error: )/, // next, vite, esbuild
    /webpack \S+ compiled with \d+ error/,
    /(?:== Compilation error|\*\* \(\w*(?:Compile|Syntax|TokenMissing)Error\)|Compilation failed|Total errors: [1-9]\d*, Skipped: 0,|done \(warnings were)/, // elixir
    /(?:ERROR: failed to (?:solve|build)|ninja: build stopped)/,
  ],
  commitRefused: [
    /(?:nothing (?:added )?to commit|no changes added to commit|Aborting commit|Nothing changed\.)/,
    /(?:husky - \S+ (?:script|hook) (?:failed|exited)|- hook id: |Author identity unknown)/,
    /(?:fatal: failed to write commit|error: (?:gpg failed|Committing is not possible))/,
  ],
  pushRejected: [
    /(?:! \[(?:remote )?(?:rejected|failure)\]|error: failed to push|Everything up-to-date)/,
    /fatal: (?:The (?:current|upstream) branch |No configured push destination)/,
  ],
  remoteUnreachable: [
    /fatal: (?:Could not read from remote|unable to access|Authentication failed|could not read Username)/,
  ],
  cdFailed: [/(?:.{0,40}[: ])?cd:(?:\d+:)? .*(?:[Nn]o such file or directory|can't cd)/],
  pullRequestRefused: [
    /(?:a pull request for branch .*already exists|pull request create failed|GraphQL: )/,
    /(?:[X!✓] )?Pull request \S+ (?:is not mergeable|was already merged|will be (?:automatically merged|added to the merge queue))/,
  ],
  committed: [/\[(?:detached HEAD|\S+)(?: \([^)]+\))? (?<sha>[0-9a-f]{7,40})\] (?<subject>.*)/],
  /** A fetch prints the same lines, but its refs land under a remote's name. */
  pushed: [
    /(?:(?:\+ )?[0-9a-f]{7,40}\.{2,3}[0-9a-f]{7,40}|\* \[new (?:branch|tag|reference)\]) +(?<ref>\S+)(?!\S)(?! +-> (?:origin\/|upstream\/|\S+\/\k<ref>(?!\S)))/,
  ],
  pullRequestUrl: [/https?:\/\/\S+\/(?:pull|merge_requests)\/\d+$/],
  pullRequestMerged: [/(?:✓ )?(?:(?:Squashed and m|Rebased and m|M)erged (?:pull request|!\d)|Merged!$)/],
  /** The program or its task runner says that it failed, or never started. */
  runFailed: [
    /(?:g?make(?:\[\d+\])?: \*\*\* |rake aborted!|task: Failed to run task|error: [Rr]ecipe .* failed)/,
    /(?:npm (?:ERR!|error) |ELIFECYCLE |ERR_PNPM_|error Command failed|error: script ".*" exited)/,
    /(?:mise )?ERROR +(?:task failed|no task|run failed)/,
    /(?:\S+: ){1,3}(?:line \d+: \S+: )?(?:command not found|not found$|No such file or directory$)/,
    /(?:\S+: No module named|go: (?:cannot find|go\.mod file not|updates to go\.mod)|no Go files in|pattern \S+: )/,
    /(?:panic: |Command timed out|Segmentation fault|Killed$|\*\* \(Mix\) )/,
  ],
  noTests: [
    /ok\s+\S+\s.*\[no tests to run\]/,
    /(?:testing: warning: no tests to run|\?\s+\S+\s+\[no test files\])/,
    /(?:=+ )?(?:no tests ran|(?:\d+ (?:skipped|deselected|warnings?),? )+)(?: ?in \d)/,
    /(?:\[\w+\] )?(?:No tests? (?:found|files found|to run|were executed|matches|is available|were found)|There are no tests to run)/,
    /(?:(?:Ran|Result:) 0 tests|0 (?:passing|pass$|examples,|runs,|tests,)|[#ℹ] (?:tests|pass) 0$|test result: ok\. 0 passed)/,
    /(?:Tests:? +\d+ skipped(?:, \d+ total| \(\d+\))$|(?:\[\w+\] )?Tests run: 0,|All tests have been excluded)/,
  ],
  /** A summary of a whole run, which would have named any failure. */
  testsPassed: [
    /(?:Tests?|Test Suites|Test Files):? +(?:.*[,|] )?[1-9]\d* passed/,
    /(?:=+ )?[1-9]\d* passed(?:, \d+ \w+(?: passed)?)*(?: in \d| \(\d|$)/,
    /(?:[1-9]\d* (?:passing\b|pass$|tests? passed)|[#ℹ] pass +[1-9]|ok \| [1-9]\d* passed)/,
    /(?:OK, but (?:there were|some|incomplete)|OK \((?:skipped=|expected failures=|[1-9]\d* tests?)|(?:\[\w+\] )?All tests passed)/,
    /(?:Summary \[.*\] +[1-9]\d* tests? run|DONE [1-9]\d* tests?)/,
    /(?:\[\w+\] )?(?:Tests run: [1-9]\d*, +Failures: 0|Passed: Total [1-9])/,
    /(?:Passed! +- Failed: +0|Test Run Successful|Test summary: total: [1-9]|Test run summary: Passed)/,
    /[1-9]\d* (?:examples?|runs?|(?:doc)?tests?|propert(?:y|ies)|specs?),(?:.*,)? 0 failures/,
    /(?:Result: [1-9]\d* passed|\*\* TEST SUCCEEDED|100% tests passed|Executed [1-9]\d* tests?, with 0 failures)/,
  ],
  /** One package or file passed; others may not have. */
  somePassed: [/(?:ok\s+\S+\s+(?:\d[\d.]*s|\(cached\))|PASS +\S+\.\w+|test result: ok\.)/],
  /** Python's unittest prints its count and its verdict on separate lines. */
  testsRan: [/Ran [1-9]\d* tests? in \d/],
  buildPassed: [
    /(?:\[\w+\] )?BUILD SUCCESS|\[success\] Total time/,
    /(?:Build succeeded|Build complete!|\*\* BUILD SUCCEEDED|\[100%\] Built target|Successfully built )/,
    /Finished (?:`[\w-]+` profile|dev|release|test) /,
    /(?:✓ built in |(?:✓ )?Compiled successfully|webpack \S+ compiled|\S+ ⚡️ Build success|Generated \w+ app$)/,
    /(?:[○ƒ] +\((?:Static|Dynamic)\) |(?:[\d:]+ )?\[build\] Complete!|Tasks: +(?<count>[1-9]\d*) successful, \k<count> total)/,
    /(?:Success: no issues found|0 errors, \d+ warnings?|Found 0 errors|svelte-check found 0 errors|done \(passed successfully\))/,
  ],
  deployed: [
    /(?:✅ +)?(?:Production|Preview): https:/, // vercel
    /(?:(?:✔|✨|🚀) +)?Deploy(?:ment)? (?:is live|complete)/, // netlify, firebase, wrangler
    /(?:Current (?:Version|Deployment) ID: |Visit your newly deployed app|Apply complete! |STATUS: deployed)/,
    /(?:Service \[.*has been deployed|Deployed service \[|(?:✔ )?Service deployed to|Successfully created\/updated stack)/,
    /(?:[a-z][\w.]*\/[\w.-]+ (?:created|configured)$|\S+: digest: sha256:)/, // kubectl, docker
    /(?:\+ @?[\w./-]+@\d\S*$|Published \S+ v\d|Successfully registered gem|View at:$)/, // npm, cargo, gem, twine
    /https:\/\/\S+\/releases\/tag\/\S+$/,
  ],
  /** Says that something went wrong, but not what: a passing test may log it. */
  error: [/(?:fatal|error|Error|ERROR|[A-Z]\w+(?:Error|Exception)): /],
  /** What `git log --oneline` prints, which may confirm a quiet commit. */
  logged: [
    /(?:\* )?(?<loggedSha>[0-9a-f]{7,12}) (?:\((?:HEAD|tag:|origin\/)[^)]*\) )?(?<loggedSubject>\S.*)/,
  ],
  /** The end of a commit's report, all that `| tail` may leave of it. */
  diffStat: [/(?:\d+ files? changed|(?:create|delete) mode \d{6} )/],
  /** What the command line itself may echo after a step, such as `BUILD OK` or `exit=0`. Testing the length last is quicker. */
  echoed: [
    /[\w =:-]*(?:[Ee]xit|EXIT|rc|RC|[Ss]tatus)(?:[ _]?(?:code|CODE|status))?(?:=|:? )\d{1,3}[ =-]*$(?<!.{51})/,
    /(?!return |- )(?:[\w ✓✅=:&/-]*[ _-])?(?:OK|ok|PASS(?:ED)?|passe[ds]|SUCCESS|[Ss]uccess|succeeded|CLEAN|clean)[ !✓=-]*$(?<!.{51})/,
  ],
} satisfies Record<string, RegExp[]>

export type Signal = keyof typeof PATTERNS

export const SIGNALS = Object.keys(PATTERNS) as Signal[]

/** All patterns in one, since most lines match none. Each signal is a named group. */
export const SIGNAL_PATTERN = new RegExp(
  `^(?:${SIGNALS.map((signal) => `(?<${signal}>${PATTERNS[signal].map(({ source }) => source).join('|')})`).join('|')})`,
)
