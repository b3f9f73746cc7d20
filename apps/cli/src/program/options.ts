/** What several commands take. */
import { AUTOMATED_CHOICES, GROUPINGS } from '@tidemark/contract/v1/enums'
import { type Argument, type Command, InvalidArgumentError, Option } from 'commander'

export const PROJECT = [
  '--project [folder]',
  'for one project, by default this folder (default: for all of yours)',
] as const
export const YES = ['-y, --yes', 'do not ask first'] as const

/** Also "2k" and "2,000". NaN for anything else. */
export function toTokens(typed: string): number {
  const [, digits, thousands] =
    /^(\d+(?:\.\d+(?=k))?)(k?)$/i.exec(typed.replace(/[,_](?=\d{3}\b)/g, '')) ?? []
  return Math.round(Number(digits) * (thousands ? 1000 : 1))
}

/** Like Commander's own choices, but in any letter case. */
export function oneOf<Target extends Option | Argument>(target: Target, choices: readonly string[]): Target {
  target.choices(choices).argParser((typed) => {
    if (choices.includes(typed.toLowerCase())) return typed.toLowerCase()
    throw new InvalidArgumentError(`Choose from: ${choices.join(', ')}.`)
  })
  return target
}

/** An action that loads its module only when it runs, and calls `name` with the arguments and then all the flags. */
export function lazily<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, CallableFunction>>,
  name: Name,
): (this: Command) => Promise<void> {
  return async function () {
    await (await load())[name](...this.processedArgs, this.optsWithGlobals())
  }
}

export const byOption = (description: string): Option =>
  oneOf(new Option('--by <group>', description), GROUPINGS)

export function withFilters(command: Command): Command {
  return command
    .option('--agent <agent>', 'only this agent')
    .option('--project <project>', 'only this project, with its worktrees: its name, or any of its folders')
    .option('--repository <project>', 'only the work in this project, wherever its session began')
    .option('--branch <branch>', 'only the work on this branch')
    .option('--pull-request <which>', 'only the work on this pull request: its address, "shop#12" or number')
    .option('--machine <name>', 'only the sessions of this machine, once synced')
    .option('--person <name>', "only the sessions of this person's machines, once synced")
    .addOption(oneOf(new Option('--automated <which>', 'sessions that a script started'), AUTOMATED_CHOICES))
    .option('--model <model>', 'only this model, or models with this in their id')
    .option('--since <date>', 'from this local day (2026-03-14), time or age (30d)')
    .option('--until <date>', 'up to and including this local day, time or age')
}
