/** The commands and flags. Each command's code is loaded only when it runs. */
import { Argument, Command, InvalidArgumentError, Option } from 'commander'
import { BUILT } from './built.ts'
import { EXPORTS } from './commands/export-names.ts'
import { DEFAULT_HOST, DEFAULT_PORT } from './defaults.ts'
import { addAdvisorCommands } from './program/advisor.ts'
import { addForgetCommand } from './program/forget.ts'
import { addMemoryCommands } from './program/memory.ts'
import { byOption, lazily, oneOf, withFilters, YES } from './program/options.ts'
import { addSetCommands } from './program/set.ts'
import { addSyncCommands } from './program/sync.ts'
import { hidePasswords } from './terminal/output.ts'

function parsePort(typed: string): number {
  if (/^\d{1,5}$/.test(typed) && Number(typed) <= 65_535) return Number(typed)
  throw new InvalidArgumentError('Give a number from 0 to 65535.')
}

export function buildProgram(): Command {
  const program = new Command('tidemark')
    .description('See what context compaction does to your coding-agent sessions.')
    .version(BUILT.version)
    .option('--data-dir <dir>', 'the folder for the index and config.json (or TIDEMARK_DATA_DIR)')
    .option('--source <path>', 'read only this file or folder; repeatable', (path, earlier?: string[]) => [
      ...(earlier ?? []),
      path,
    ])
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError('Run "tidemark --help" for the commands and flags.')
    .configureOutput({ outputError: (message, write) => write(hidePasswords(message)) })
    .exitOverride()

  program
    .command('serve', { isDefault: true })
    .description('index, watch, and open the dashboard (the default)')
    .option(
      '--port <number>',
      `the port; 0 takes any free one (default: ${DEFAULT_PORT}, or a free one)`,
      parsePort,
    )
    .option('--host <host>', 'the address to listen on', DEFAULT_HOST)
    .option('--no-open', 'do not open a browser')
    .option('--demo', 'show simulated sessions instead of yours')
    .allowExcessArguments()
    .action(async (_flags, command: Command) => {
      if (command.args.length > 0) command.error(`error: unknown command '${command.args[0]}'`)
      // First, because loading the server already grows the heap.
      const { slowHeapGrowth } = await import('./heap-growth.ts')
      slowHeapGrowth()
      await (await import('./commands/serve.ts')).runServe(command.optsWithGlobals())
    })

  program
    .command('token')
    .description("print the server's token")
    .action(lazily(() => import('./commands/token.ts'), 'runToken'))

  program
    .command('index')
    .description('bring the index up to date and exit')
    .action(lazily(() => import('./commands/index.ts'), 'runIndex'))

  withFilters(program.command('report'))
    .description('print the findings, or write them to a file to send')
    .option('--json', 'print them as JSON')
    .addOption(new Option('--out <file>', 'write one page (.html) or Markdown (.md)').conflicts('json'))
    .option('--with-names', 'put names in that file, such as those of projects; never prompts')
    .option(...YES)
    .action(lazily(() => import('./commands/report.ts'), 'runReport'))

  withFilters(program.command('compare'))
    .description('see what changes after a compaction, or compare two cohorts of your own')
    .option('--cohort <terms>', 'cohort A, as in "project:shop since:2026-03-01 type:debugging"')
    .option('--against <terms>', 'cohort B (default: every other session)')
    .option('--json', 'print the answers as JSON')
    .action(lazily(() => import('./commands/compare.ts'), 'runCompare'))

  withFilters(program.command('spend'))
    .description('print spend and compactions by day, model, branch, pull request and so on')
    .addOption(byOption('what each row is').default('day'))
    .action(lazily(() => import('./commands/spend.ts'), 'runSpend'))

  withFilters(program.command('export'))
    .description('print totals, or one row per session, compaction, request, cache rebuild or fact')
    .addArgument(oneOf(new Argument('<what>', 'what to export'), EXPORTS))
    .addOption(byOption('for totals: one row for each of these'))
    .addOption(oneOf(new Option('--format <format>', 'the format').default('json'), ['json', 'csv']))
    .action(lazily(() => import('./commands/export.ts'), 'runExport'))

  addMemoryCommands(program)
  addForgetCommand(program)
  addSyncCommands(program)
  addAdvisorCommands(program)
  addSetCommands(program)

  program
    .command('doctor')
    .description('check the config, the index and every source')
    .action(lazily(() => import('./commands/doctor.ts'), 'runDoctor'))

  return program
}
