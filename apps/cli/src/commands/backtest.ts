import type { Trial } from '@tidemark/contract/pages/advisor'
import type { Backtest } from '@tidemark/contract/v1/commands'
import {
  describeKeeping,
  describeRest,
  describeSample,
  formatPerHour,
  SCORE_MEANINGS,
  STRATEGY_NAMES,
} from '@tidemark/contract/words/advisor'
import { countOf, formatCount, formatShare } from '@tidemark/contract/words/format'
import { backtest, countFolded } from '@tidemark/reports/advisor/backtest'
import { ask } from '@tidemark/reports/context'
import { type FilterFlags, prepareQuestion } from '../open-index.ts'
import { alignRows, print, printJson, tell } from '../terminal/output.ts'

type BacktestFlags = FilterFlags & Trial & { sessions: number; json?: true }

const HEADERS = ['In time', 'In mid-task', 'Same work', 'Suggestions', 'Per hour']

function describeScores({ scores }: Backtest): string {
  const line = (cells: string[]): string =>
    cells.map((cell, index) => cell.padStart(HEADERS[index]?.length ?? 0)).join('  ')
  const rows = scores.map((score): [string, string] => {
    const shares = [score.precededShare, score.midTaskShare, score.sameWorkShare].map(formatShare)
    return [
      STRATEGY_NAMES[score.strategy],
      line([...shares, formatCount(score.suggestionCount), formatPerHour(score.suggestionsPerHour)]),
    ]
  })
  return alignRows([['', line(HEADERS)], ...rows])
}

function describeBacktest(found: Backtest): string[] {
  if (found.sessionCount === 0) return [found.headline]
  const { threshold, strict, minIntervalSeconds } = found.settings
  const settings = `threshold ${threshold < 0 ? 'never' : threshold}, ${strict ? '' : 'not '}strict, ${minIntervalSeconds} seconds apart`
  return [
    `${found.headline}\n${describeSample(found)}; ${settings}.`,
    describeScores(found),
    alignRows(SCORE_MEANINGS.map(([name, meaning]) => [name, meaning])),
    describeRest(found),
    found.paste === null
      ? 'Try other settings with --threshold, --strict and --min-interval.'
      : `${describeKeeping(found.paste)}\n  ${found.paste}`,
  ]
}

export async function runBacktest(flags: BacktestFlags): Promise<void> {
  const { threshold, strict, minInterval, sessions } = flags
  const { context, filter } = await prepareQuestion(flags, 'first')
  const foldedCount = ask(context, countFolded, filter)
  if (foldedCount > 0)
    tell(`${countOf(foldedCount, 'automated session')} left out. Add --automated include to replay all.`)
  const found = ask(context, backtest, { ...filter, threshold, strict, minInterval, sessions })
  if (flags.json) printJson(found)
  else print(describeBacktest(found).join('\n\n'))
}
