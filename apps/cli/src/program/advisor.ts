import { createRequire } from 'node:module'
import { DEFER_MINUTES } from '@tidemark/advisor/log'
import { DEFERRAL_HELP, type Deferral, parseDeferral } from '@tidemark/hook/live/deferral'
import { type Command, InvalidArgumentError } from 'commander'
import { BUILT } from '../built.ts'
import type { AdvisorCommand } from '../commands/advisor.ts'
import { addBacktestCommand } from './backtest.ts'
import { lazily, PROJECT, YES } from './options.ts'

const AGENT = ['--agent <agent>', 'only this agent (default: all that are found)'] as const

function toDeferral(typed: string): Deferral {
  const deferral = parseDeferral(typed)
  if (deferral === null) throw new InvalidArgumentError(DEFERRAL_HELP)
  return deferral
}

async function run(name: AdvisorCommand, command: Command, until?: Deferral): Promise<void> {
  await (await import('../commands/advisor.ts')).runAdvisorCommand(name, command.optsWithGlobals(), until)
}

export function addAdvisorCommands(program: Command): void {
  const advisor = program
    .command('advisor')
    .description('say whether now is a good moment to compact a session')
    .option('--session <id>', 'an id or its start (default: the latest session of this folder)')
    .allowExcessArguments()
    .action((_flags, command: Command) => {
      if (command.args.length > 0) command.error(`error: unknown command 'advisor ${command.args[0]}'`)
      return run('recommend', command)
    })
  const add = (name: string, description: string): Command =>
    advisor.command(name).description(description).allowExcessArguments(false)

  add('install', 'add the hook to each agent that you have')
    .option(...AGENT)
    .option(...PROJECT)
    .option('--statusline', 'also set the status line of Claude Code, unless you have one')
    .option('--mcp', 'also add the MCP server to Claude Code')
    .option(...YES)
    .action(lazily(() => import('../commands/advisor-install.ts'), 'runInstall'))
  add('uninstall', 'undo the install')
    .option(...AGENT)
    .option(...PROJECT)
    .option(...YES)
    .action(lazily(() => import('../commands/advisor-install.ts'), 'runUninstall'))
  add('defer', 'stay quiet for a while')
    .argument('[minutes]', `or "boundary", for until the next one (default: ${DEFER_MINUTES})`, toDeferral)
    .action((until: Deferral | undefined, _flags, command: Command) => run('defer', command, until))
  const simpleCommands: [AdvisorCommand, string][] = [
    ['status', 'show the counts, and what keeps it quiet'],
    ['now', 'save the context and suggest at once'],
    ['dismiss', 'stay quiet for the rest of the session'],
    ['disable', 'switch it off, in every session'],
    ['enable', 'switch it on, and lift a deferral or dismissal'],
  ]
  for (const [name, description] of simpleCommands)
    add(name, description).action((_flags, command: Command) => run(name, command))
  addBacktestCommand(advisor)
  add('helped', 'say whether the hook and each applied setting helped').action(
    lazily(() => import('../commands/helped.ts'), 'runHelped'),
  )

  // The bundle reads its own arguments. The launcher goes straight to it when one of these is the first.
  const runBundle = (): void => void createRequire(import.meta.url)(BUILT.hook)
  program
    .command('hook')
    .description("answer a Claude Code hook's call, on stdin and stdout")
    .action(runBundle)
  program
    .command('statusline')
    .description("write Claude Code's status line, from its input on stdin")
    .action(runBundle)
}
