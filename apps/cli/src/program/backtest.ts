import { PRESETS } from '@tidemark/config/advisor/settings'
import { DEFAULT_BACKTEST_SESSIONS } from '@tidemark/contract/pages/limits'
import { type Command, InvalidArgumentError } from 'commander'
import { lazily, withFilters } from './options.ts'

const PRESET_COUNTS = new Map(Object.entries(PRESETS).filter(([, count]) => count > 0))

function parseThreshold(typed: string): number {
  const threshold = PRESET_COUNTS.get(typed.toLowerCase()) ?? Number(typed)
  if (Number.isFinite(threshold) && threshold > 0) return threshold
  throw new InvalidArgumentError(
    `Give a number above zero, or one of ${[...PRESET_COUNTS.keys()].join(', ')}.`,
  )
}

function wholeFrom(least: number): (typed: string) => number {
  return (typed) => {
    if (/^\d{1,9}$/.test(typed) && Number(typed) >= least) return Number(typed)
    throw new InvalidArgumentError(`Give a whole number, ${least} or more.`)
  }
}

export function withAdvisorSettings(command: Command): Command {
  return command
    .option('--threshold <count>', 'the threshold: a number or a preset', parseThreshold)
    .option('--strict', 'uncommitted or recent edits keep it quiet')
    .option('--no-strict', 'they do not')
    .option('--min-interval <seconds>', 'the least time between suggestions', wholeFrom(0))
}

export function addBacktestCommand(advisor: Command): void {
  withAdvisorSettings(withFilters(advisor.command('backtest')))
    .description('replay the advisor over past sessions, with these settings, beside two simple rules')
    .option(
      '--sessions <count>',
      'how many of the latest sessions to replay',
      wholeFrom(1),
      DEFAULT_BACKTEST_SESSIONS,
    )
    .option('--json', 'print it as JSON')
    .action(lazily(() => import('../commands/backtest.ts'), 'runBacktest'))
}
