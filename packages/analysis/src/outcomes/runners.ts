import { hasOption, operandsOf, type SimpleCommand } from '../text/shell/index.ts'

/** `task` is a script or task whose name does not say what it does; only its output can. */
export type RunnerKind = 'test' | 'build' | 'deploy' | 'task'

/** Each entry is a program and the operands that must come first. */
const RUNNERS: Record<'test' | 'build' | 'deploy', string> = {
  test: `vitest, jest, mocha, ava, tap, jasmine, karma start, playwright test, cypress run, bun test, deno test,
    ng test, react-scripts test, pytest, py.test, unittest, nose2, tox, nox, hatch test, manage.py test,
    django-admin test, go test, gotestsum, ginkgo, cargo test, cargo t, cargo nextest run, cargo llvm-cov,
    dotnet test, rspec, rails test, rails t, cucumber, mix test, phpunit, pest, php artisan test, swift test,
    ctest, bats, zig test, zig build test, flutter test, dart test, bazel test, meson test`,
  build: `tsc, tsgo, vue-tsc, svelte-check, vite build, next build, nuxt build, astro build, astro check, ng build,
    webpack, rollup, esbuild, tsup, bun build, deno check, mypy, pyright, basedpyright, ty check, uv build,
    poetry build, go build, go vet, cargo build, cargo b, cargo check, cargo clippy, javac, dotnet build,
    dotnet publish, msbuild, gem build, mix compile, mix dialyzer, swift build, zig build, flutter build,
    bazel build, ninja, meson compile, docker build, docker buildx build, docker compose build`,
  deploy: `vercel deploy, netlify deploy, fly deploy, flyctl deploy, wrangler deploy, wrangler publish,
    wrangler pages deploy, firebase deploy, railway up, serverless deploy, sls deploy, sst deploy, cdk deploy,
    sam deploy, eb deploy, kamal deploy, gcloud run deploy, gcloud app deploy, gcloud functions deploy,
    aws cloudformation deploy, supabase functions deploy, kubectl apply, helm install, helm upgrade,
    terraform apply, tofu apply, pulumi up, docker push, npm publish, pnpm publish, yarn publish,
    yarn npm publish, bun publish, cargo publish, twine upload, uv publish, poetry publish, gem push,
    mix hex.publish, dotnet nuget push, gh release create, glab release create`,
}

const KINDS = new Map(
  (['test', 'build', 'deploy'] as const).flatMap((kind) =>
    RUNNERS[kind].split(',').map((name) => [name.trim(), kind] as const),
  ),
)
const MAX_RUNNER_WORDS = 3

/** Compilers that print nothing but their errors, in a form that the excerpt keeps. */
const QUIET_BUILDS = /^(?:go|tsc|tsgo|vue-tsc|javac|mix compile)\b|\btype-?check\b/

const PACKAGE_MANAGERS = new Set(['npm', 'pnpm', 'yarn', 'bun'])
const PACKAGE_COMMANDS =
  /^(?:ci|i|install|add|remove|update|upgrade|view|info|ls|list|why|audit|outdated|init|create)$/
const TASK_RUNNERS = new Set([
  'make',
  'gmake',
  'just',
  'task',
  'rake',
  'turbo',
  'nx',
  'lerna',
  'poe',
  'mage',
  'composer',
])
const JVM_BUILDERS = new Set(['mvn', 'mvnw', 'gradle', 'gradlew', 'sbt', 'ant', 'lein'])
const INTERPRETERS = new Set(['bash', 'sh', 'zsh', 'python', 'node', 'tsx', 'ruby', 'elixir'])
const SCRIPT_FILE = /\.(?:sh|bash|py|[cm]?[jt]s|rb|exs)$/
const TASK_OPTIONS = [
  '-C',
  '-f',
  '-d',
  '-p',
  '-pl',
  '-x',
  '-w',
  '--filter',
  '--tests',
  '--workspace',
  '--cwd',
]

/** Words in a task's name which say that it runs no check, as in `test:watch` or `clean-build`. */
const OTHER_WORK =
  /^(?:watch|dev|serve|clean|setup|install|list|lint|fmt|format|gen|generate|update|create|seed|dry)$/

function kindOfTask(name: string): RunnerKind {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z0-9]+/)
  if (words.some((word) => OTHER_WORK.test(word))) return 'task'
  if (/^(?:deploy|publish)$/.test(words[0] ?? '') && !words.includes('local') && !words.includes('check'))
    return 'deploy'
  if (words.some((word) => /^(?:tests?|specs?|e2e|pytest|vitest|jest)$/.test(word))) return 'test'
  if (/^(?:check|verify|validate|ci|all)$/.test(name) || words.join('').includes('typecheck')) return 'build'
  return words.some((word) => /^(?:build|compile|assemble|tsc|types)$/.test(word)) ? 'build' : 'task'
}

function kindOfTasks(names: string[]): RunnerKind {
  const kinds = names.map(kindOfTask)
  return (['deploy', 'test', 'build'] as const).find((kind) => kinds.includes(kind)) ?? 'task'
}

function kindOfPackageScript(command: SimpleCommand, operands: string[]): RunnerKind | null {
  const [first = '', ...rest] = operands[0] === 'workspace' ? operands.slice(2) : operands
  if (first === '' || PACKAGE_COMMANDS.test(first)) return null
  if (first === 't') return 'test'
  const [name = '', ...args] = first === 'run' || first === 'run-script' ? rest : [first, ...rest]
  // All but npm also run a dependency's program by its name.
  return (
    kindOfProgram([name, ...args]) ??
    (command.program === 'bun' && SCRIPT_FILE.test(name) ? 'task' : kindOfTask(name))
  )
}

function kindOfJvmBuild({ program, args }: SimpleCommand, goals: string[]): RunnerKind {
  const kind = kindOfTasks(
    goals.map((goal) => (/^(?:package|install|jar|bootJar)$/.test(goal) ? 'build' : goal)),
  )
  const skipsTests = args.some((arg) => /^-D(?:skipTests|maven\.test\.skip)/.test(arg))
  return kind === 'test' && skipsTests && program.startsWith('mvn') ? 'build' : kind
}

function kindOfProgram(words: string[]): RunnerKind | null {
  for (let count = MAX_RUNNER_WORDS; count > 0; count--) {
    const kind = KINDS.get(words.slice(0, count).join(' '))
    if (kind) return kind
  }
  return null
}

/** A script is trusted by its name only when the name is all about checking: `run_tests.sh`, but not `test_api.py`. */
function kindOfScript(path: string): RunnerKind {
  const name = (path.split('/').at(-1) ?? '').replace(SCRIPT_FILE, '').replace(/^run[-_]?/, '')
  return /^(?:tests?|build|check|verify|ci|deploy)$/.test(name) ? kindOfTask(name) : 'task'
}

export function kindOfRunner(command: SimpleCommand): RunnerKind | null {
  const { program, args, words } = command
  const separatorIndex = args.indexOf('--')
  const operands = operandsOf(separatorIndex < 0 ? args : args.slice(0, separatorIndex), TASK_OPTIONS).filter(
    (operand) => !/^\+|^\w+=/.test(operand),
  )
  const [first = ''] = operands

  const known = kindOfProgram([program, ...operands])
  // `go test -c` and `cargo test --no-run` only compile the tests.
  if (known === 'test' && hasOption(args, program === 'go' ? '-c' : '--no-run')) return 'build'
  if (known) return known
  if (program === 'vercel') return operands.length === 0 ? 'deploy' : null
  if (program === 'cmake') return hasOption(args, '--build') ? 'build' : null
  if (program === 'xcodebuild')
    return kindOfTasks(operands.filter((operand) => /^(?:test|build)$/.test(operand)))
  if (PACKAGE_MANAGERS.has(program)) return kindOfPackageScript(command, operands)
  if (JVM_BUILDERS.has(program)) return kindOfJvmBuild(command, operands)
  if (program === 'mise' || (program === 'deno' && first === 'task') || program === 'mix')
    return kindOfTask((/^(?:run|r|task)$/.test(first) ? operands[1] : first) ?? '')
  if (TASK_RUNNERS.has(program))
    return operands.length === 0 && program.endsWith('make') ? 'build' : kindOfTasks(operands)
  if (INTERPRETERS.has(program)) {
    if (hasOption(args, '--test')) return 'test'
    if (!SCRIPT_FILE.test(first) || hasOption(args, '-n', '--check')) return null
    return kindOfProgram(operands) ?? kindOfScript(first)
  }
  return SCRIPT_FILE.test(program) || /^(?:\.\/)?(?:bin|scripts?)\//.test(words[0] ?? '')
    ? kindOfScript(program)
    : null
}

export function isQuietBuild({ program, args }: SimpleCommand): boolean {
  return QUIET_BUILDS.test([program, ...args.slice(0, 2)].join(' '))
}
