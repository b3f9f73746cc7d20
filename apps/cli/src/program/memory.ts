import {
  DEFAULT_BUDGET_TOKENS,
  MAX_BUDGET_TOKENS,
  MIN_BUDGET_TOKENS,
} from '@tidemark/contract/words/handoff-budget'
import { type Command, InvalidArgumentError, Option } from 'commander'
import { lazily, toTokens, withFilters } from './options.ts'

const SESSION = 'an id or its start (default: the latest session of this folder)'

function parseBudget(typed: string): number {
  const tokens = toTokens(typed)
  if (tokens >= MIN_BUDGET_TOKENS && tokens <= MAX_BUDGET_TOKENS) return tokens
  throw new InvalidArgumentError(`Give a number of tokens from ${MIN_BUDGET_TOKENS} to ${MAX_BUDGET_TOKENS}.`)
}

export function addMemoryCommands(program: Command): void {
  withFilters(program.command('losses'))
    .description("show what is no longer in a session's context")
    .argument('[session]', SESSION)
    .option('--json', 'print it as JSON')
    .action(lazily(() => import('../commands/losses.ts'), 'runLosses'))

  withFilters(program.command('handoff'))
    .description('write a brief from which a fresh session can carry on')
    .argument('[session]', SESSION)
    .option('--out <file>', 'write it to this file')
    .option('--budget <tokens>', 'the most that it may take', parseBudget, DEFAULT_BUDGET_TOKENS)
    .option('--focus', 'print a line to compact with, for a client without the hook')
    .option('--yes', 'overwrite an edited file without asking')
    .action(lazily(() => import('../commands/handoff.ts'), 'runHandoff'))

  program
    .command('pin')
    .description('keep a rule in front of the agent, in every session of this project')
    .argument('<text...>', 'the rule')
    .addOption(new Option('--everywhere', 'in every project').conflicts('project'))
    .option('--project <folder>', 'for the project of this folder')
    .action(lazily(() => import('../commands/pins.ts'), 'runPin'))

  program
    .command('pins')
    .description('list the pins that hold in this project')
    .option('--project <folder>', 'for the project of this folder')
    .option('--json', 'print them as JSON')
    .action(lazily(() => import('../commands/pins.ts'), 'runPins'))

  program
    .command('unpin')
    .description('remove a pin')
    .argument('<id>', 'its id, from "tidemark pins"')
    .action(lazily(() => import('../commands/pins.ts'), 'runUnpin'))

  program
    .command('mcp')
    .description('let an agent ask what it forgot, over the Model Context Protocol on stdio')
    .action(lazily(() => import('../commands/mcp.ts'), 'runMcp'))
}
