import { optionValue, skipOptions } from './options.ts'
import { resolvePath } from './paths.ts'

const MAX_WRAPPERS = 8

type Wrapper = {
  /** Options that take the next word as their value. */
  valued?: string[]
  /** How many words stand between the options and the wrapped command. */
  operandCount?: number
  /** Options whose value is the folder to run in. */
  folderOptions?: string[]
}

const CONTAINER_EXEC: Wrapper = {
  valued: ['-e', '--env', '-w', '--workdir', '-u', '--user', '-v', '--volume', '-p', '--name', '--network'],
  operandCount: 1,
}
const PACKAGE_EXEC: Wrapper = { valued: ['-p', '--package', '-w', '--workspace', '--filter'] }
const UV: Wrapper = {
  valued: '--with --from --python -p --extra --group --package --project --env-file'.split(' '),
  folderOptions: ['--directory'],
}

const alike = (wrapper: Wrapper, names: string): [string, Wrapper][] =>
  names.split(', ').map((name) => [name, wrapper])

/** Programs that run the rest of their arguments and pass its status on, by name and subcommand. */
const WRAPPERS = new Map<string, Wrapper>([
  ...alike({}, 'command, builtin, exec, nohup, time, stdbuf, caffeinate, xvfb-run, cross-env, corepack'),
  ...alike({}, 'bundle exec, poetry run, pipenv run, pdm run, hatch run, rye run, pipx run'),
  ...alike({}, 'asdf exec, rbenv exec, pyenv exec, coverage run'),
  ...alike(PACKAGE_EXEC, 'npx, bunx, pnpx, npm exec, pnpm exec, pnpm dlx, yarn exec, yarn dlx, bun x'),
  ...alike(CONTAINER_EXEC, 'docker exec, docker run, docker-compose exec'),
  ...alike(CONTAINER_EXEC, 'docker compose exec, docker compose run'),
  ['env', { valued: ['-u', '--unset'], folderOptions: ['-C', '--chdir'] }],
  ['sudo', { valued: ['-u', '-g'] }],
  ['nice', { valued: ['-n'] }],
  ['timeout', { valued: ['-k', '-s', '--signal', '--kill-after'], operandCount: 1 }],
  ['gtimeout', { valued: ['-k', '-s'], operandCount: 1 }],
  ['uv run', UV],
  ['uvx', UV],
  ['conda run', { valued: ['-n', '--name', '-p', '--prefix'] }],
  ['direnv exec', { operandCount: 1 }],
])

/** Wrappers whose own arguments end at a separator. */
const SEPARATORS = new Map([
  ['mise exec', ['--']],
  ['mise x', ['--']],
  ['op run', ['--']],
  ['doppler run', ['--']],
  ['dotenv', ['--']],
  ['nix develop', ['-c', '--command']],
])

/** Options that these programs take before their subcommand. */
const LEADING_OPTIONS = new Map<string, Wrapper>([
  ['git', { valued: ['-c', '--git-dir', '--work-tree'], folderOptions: ['-C'] }],
  ['jj', { valued: ['--config'], folderOptions: ['-R', '--repository'] }],
  ['go', { folderOptions: ['-C'] }],
  ['pnpm', { valued: ['--filter', '-F'], folderOptions: ['-C', '--dir'] }],
  ['npm', { valued: ['-w', '--workspace'], folderOptions: ['--prefix'] }],
  ['yarn', { folderOptions: ['--cwd'] }],
])

type Invocation = { program: string; args: string[]; folder: string }

function invocationOf(words: string[], folder: string): Invocation {
  const name = words[0]?.split(/[/\\]/).at(-1) ?? ''
  // `vercel@latest`, `gradlew.bat` and `python3.12` are vercel, gradlew and python.
  const program = name.replace(/@[^@]*$|\.(?:exe|cmd|bat)$/, '').replace(/^python[\d.]+$/, 'python')
  const invocation = { program, args: words.slice(1), folder }
  const leading = LEADING_OPTIONS.get(program)
  return leading ? { program, ...skipOwnWords(invocation.args, folder, leading) } : invocation
}

function skipOwnWords(args: string[], folder: string, wrapper: Wrapper): { args: string[]; folder: string } {
  const { valued = [], folderOptions = [], operandCount = 0 } = wrapper
  const rest = skipOptions(args, [...valued, ...folderOptions])
  const target = optionValue(args.slice(0, args.length - rest.length), ...folderOptions)
  return { args: rest.slice(operandCount), folder: target === null ? folder : resolvePath(folder, target) }
}

function unwrapOnce({ program, args, folder }: Invocation): Invocation | null {
  if (program === 'command' && /^-[vV]$/.test(args[0] ?? '')) return null
  if (program === 'python') {
    const rest = skipOptions(args, ['-W', '-X'])
    return args[args.length - rest.length - 1] === '-m' ? invocationOf(rest, folder) : null
  }
  for (const depth of [0, 1, 2]) {
    const name = [program, ...args.slice(0, depth)].join(' ')
    const separatorIndex = args.findIndex((arg) => SEPARATORS.get(name)?.includes(arg))
    if (separatorIndex >= 0) return invocationOf(args.slice(separatorIndex + 1), folder)
    const wrapper = WRAPPERS.get(name)
    if (!wrapper) continue
    const inner = skipOwnWords(args.slice(depth), folder, wrapper)
    const start = inner.args.findIndex((word) => !/^\w+=/.test(word))
    return start < 0 ? null : invocationOf(inner.args.slice(start), inner.folder)
  }
  return null
}

/** The program that these words run in the end. */
export function unwrap(words: string[], folder: string): Invocation {
  let invocation = invocationOf(words, folder)
  for (let count = 0; count < MAX_WRAPPERS; count++) {
    const inner = unwrapOnce(invocation)
    if (!inner) break
    invocation = inner
  }
  return invocation
}
