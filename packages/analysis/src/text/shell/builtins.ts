import { operandsOf } from './options.ts'
import { resolvePath } from './paths.ts'

const SHELLS = new Set(['bash', 'sh', 'zsh', 'dash'])

/** What a command can change for those after it. A subshell works on a copy. */
export type Shell = {
  folder: string
  variables: Map<string, string>
  hasPipefail: boolean
  hasErrexit: boolean
}

/** The options of `set`, which a shell also takes when it starts. */
export function applyOptions(shell: Shell, args: string[]): void {
  for (const [index, arg] of args.entries()) {
    if (/^[-+][a-z]+$/.test(arg) && arg.includes('e')) shell.hasErrexit = arg.startsWith('-')
    if (arg === 'errexit') shell.hasErrexit = args[index - 1]?.startsWith('-') ?? false
    if (arg === 'pipefail') shell.hasPipefail = args[index - 1]?.startsWith('-') ?? false
  }
}

export function applyBuiltin(shell: Shell, program: string, args: string[]): void {
  if (program === 'set') applyOptions(shell, args)
  // No history of folders is kept: going back nearly always means going to where the line started.
  else if (program === 'popd' || (program === 'cd' && args[0] === '-')) shell.folder = '.'
  else if (program === 'cd' || program === 'pushd')
    shell.folder = resolvePath(shell.folder, operandsOf(args)[0] ?? '~')
}

/** The script in `bash -c '…'`, `bash <<EOF` or `eval '…'`. */
export function inlineScript(program: string, args: string[], input: string | null): string | null {
  if (program === 'eval') return args.join(' ')
  if (!SHELLS.has(program) || args.includes('-n')) return null
  const flagIndex = args.findIndex((arg) => /^-[a-z]+$/.test(arg) && arg.includes('c'))
  if (flagIndex >= 0) return args[flagIndex + 1] ?? null
  return operandsOf(args, ['-o']).length === 0 ? input : null
}
