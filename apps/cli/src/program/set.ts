import { type Command, InvalidArgumentError } from 'commander'
import { withAdvisorSettings } from './backtest.ts'
import { lazily, PROJECT, toTokens, YES } from './options.ts'

function parseThreshold(typed: string): number {
  const tokens = toTokens(typed)
  if (Number.isNaN(tokens)) throw new InvalidArgumentError('Give a number of tokens, such as 267k.')
  return tokens
}

export function addSetCommands(program: Command): void {
  const set = program.command('set').description('show a change of settings, make it, or undo it')
  set
    .command('auto-compact')
    .description('set the context at which Claude Code compacts by itself')
    .argument('<tokens>', 'such as 267k', parseThreshold)
    .requiredOption('--model <model>', 'for this model')
    .option(...PROJECT)
    .option(...YES)
    .action(lazily(() => import('../commands/set.ts'), 'runSetAutoCompact'))
  withAdvisorSettings(set.command('advisor'))
    .description("change the advisor's settings")
    .option(...PROJECT)
    .option(...YES)
    .action(lazily(() => import('../commands/set.ts'), 'runSetAdvisor'))
  set
    .command('undo')
    .description('take back the latest change')
    .option(...YES)
    .action(lazily(() => import('../commands/set.ts'), 'runUndo'))
}
