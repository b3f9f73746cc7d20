import { hasOption, operandsOf, resolvePath, type SimpleCommand } from '../text/shell/index.ts'

const TEXT_SOURCES = new Set(['cat', 'echo', 'printf'])
const SCRIPT_WRITE = /\.write_text\(|\bwriteFileSync\(|\bopen\([^()\n]{1,200}, ?['"][wa]b?['"]/
const MENTIONS_TEMP = /\/tmp\b|tempfile|tmpdir/i
/** Logs and backups, and paths that hold an unknown variable and so could be anywhere. */
const NO_WORK = /\.(?:log|out|bak|orig|tmp)$|^\$/

/** The subcommands that edit a project's list of dependencies, when they are given a package. */
const DEPENDENCY_EDITS = new Map([
  ['go', /^get$/],
  ['npm', /^(?:i|install|add|uninstall|remove|rm|update)$/],
  ...['pnpm', 'yarn', 'bun', 'cargo', 'uv', 'poetry', 'bundle', 'dotnet', 'composer'].map(
    (program) => [program, /^(?:add|remove|update|upgrade|require)$/] as const,
  ),
])

function editsDependencies({ program, args }: SimpleCommand): boolean {
  const [subcommand = '', dependency] = operandsOf(args, ['--prefix', '--filter', '-C', '--cwd'])
  const isElsewhere = hasOption(args, '-g', '--global', '--no-save')
  return dependency !== undefined && !isElsewhere && DEPENDENCY_EDITS.get(program)?.test(subcommand) === true
}

function targetsOf({ program, args, input, outputPath }: SimpleCommand): string[] {
  if (TEXT_SOURCES.has(program)) return outputPath === null ? [] : [outputPath]
  switch (program) {
    case 'tee':
      return input === null ? [] : operandsOf(args)
    case 'sed':
    case 'gsed':
    case 'perl':
      return args.some((arg) => /^(?:-[Ernp0]*i|--in-place)/.test(arg)) ? operandsOf(args).slice(-1) : []
    case 'cp':
    case 'mv':
      return operandsOf(args).slice(1).slice(-1)
    case 'patch':
      return ['.']
    case 'git':
      if (args[0] === 'apply') return args.includes('--check') || args.includes('--stat') ? [] : ['.']
      return args[0] === 'mv' || args[0] === 'rm' ? operandsOf(args).slice(-1) : []
    case 'python':
    case 'node': {
      const script = input ?? args.join(' ')
      return SCRIPT_WRITE.test(script) && !MENTIONS_TEMP.test(script) ? ['.'] : []
    }
    default:
      return []
  }
}

/** The files that a command plainly writes; its folder, where it does not name them. */
export function writtenPaths(command: SimpleCommand): string[] {
  if (command.args.includes('--dry-run')) return []
  return (editsDependencies(command) ? ['.'] : targetsOf(command))
    .map((target) => resolvePath(command.folder, target))
    .filter((path) => !NO_WORK.test(path))
}
