import { hasOption, operandsOf, type SimpleCommand } from '../text/shell/index.ts'
import { kindOfRunner, type RunnerKind } from './runners.ts'

/** Command prefixes from the user's config. */
export type UserCommands = { verify: string[]; commit: string[]; ship: string[] }

/** What a command tries to do. A `replay` may or may not make a commit, as `git cherry-pick` may. */
export type Action = RunnerKind | 'commit' | 'replay' | 'push' | 'open-pull-request' | 'merge-pull-request'

/** With these options a program only describes, lists or rehearses its work. */
const REHEARSAL_OPTION =
  /^(?:-h|-list|--(?:help|version|dry-?run|just-print|watch(?:All)?|collect-only|co|list(?:Tests|-tests)?|init|showConfig))(?:$|=(?!false|none))/

function isRehearsal({ program, args }: SimpleCommand): boolean {
  if (program.endsWith('make') && hasOption(args, '-n')) return true
  if (program === 'tsc' && hasOption(args, '-v', '-w')) return true
  if (program === 'vitest' && args[0] === 'list') return true
  return args.some((arg) => REHEARSAL_OPTION.test(arg))
}

function gitAction([subcommand, ...args]: string[]): Action | null {
  switch (subcommand) {
    case 'commit':
      // Each of these implies `--dry-run`.
      return hasOption(args, '--short', '--porcelain', '--long') ? null : 'commit'
    case 'cherry-pick':
    case 'revert':
    case 'merge':
    case 'rebase':
      return 'replay'
    case 'push': {
      const isDeletion = hasOption(args, '--delete', '-d') || args.some((arg) => arg.startsWith(':'))
      return isDeletion || hasOption(args, '-n') ? null : 'push'
    }
    default:
      return null
  }
}

function jjAction([first, second]: string[]): Action | null {
  if (first === 'git') return second === 'push' ? 'push' : null
  return /^(?:commit|ci|describe|desc)$/.test(first ?? '') ? 'commit' : null
}

export function forgeAction(args: string[]): Action | null {
  const [noun, verb] = operandsOf(args, ['-R', '--repo'])
  // `--web` leaves the form to the user, and `--auto` only asks for a merge later.
  if ((noun !== 'pr' && noun !== 'mr') || hasOption(args, '--web', '-w', '--auto', '--disable-auto'))
    return null
  if (verb === 'create' || verb === 'new') return 'open-pull-request'
  return verb === 'merge' ? 'merge-pull-request' : null
}

/** A prefix may name the command with its wrappers or without, and a script with its shell or without. */
function matchesAny({ program, args, words }: SimpleCommand, prefixes: string[]): boolean {
  const spellings = [words, [program, ...args], /^(?:ba|z)?sh$/.test(program) ? args : []]
  const tidy = (word: string | undefined): string | undefined => word?.replace(/^\.\//, '')
  return prefixes.some((prefix) => {
    const wanted = prefix.trim().split(/\s+/)
    return spellings.some((given) =>
      wanted.every((word, index) => word !== '' && tidy(word) === tidy(given[index])),
    )
  })
}

export function actionOf(command: SimpleCommand, userCommands: UserCommands): Action | null {
  if (command.isBackground || isRehearsal(command)) return null
  if (matchesAny(command, userCommands.ship)) return 'deploy'
  if (matchesAny(command, userCommands.commit)) return 'commit'
  if (matchesAny(command, userCommands.verify)) return 'test'
  const { program, args } = command
  if (program === 'git') return gitAction(args)
  if (program === 'jj') return jjAction(args)
  return (program === 'gh' || program === 'glab' ? forgeAction(args) : null) ?? kindOfRunner(command)
}
