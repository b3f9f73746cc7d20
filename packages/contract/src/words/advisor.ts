/** What the terminal and the page both say of the backtest. */
import type { Backtest } from '../v1/commands.ts'
import type { Strategy } from '../v1/enums.ts'
import { countOf, formatCount, UNKNOWN } from './format.ts'

export const STRATEGY_NAMES: Record<Strategy, string> = {
  advisor: 'The advisor',
  'every-50-calls': 'Every 50 calls',
  'window-80-percent': 'At 80% of the window',
}

export const SCORE_MEANINGS = [
  [
    'In time',
    'Automatic compactions with a suggestion at a turn’s end in the second half of the work before them.',
  ],
  ['In mid-task', 'Suggestions after which the turn went on, or the same work did.'],
  ['Same work', 'The next ten calls edited a file that the last ten had, or retried a failed command.'],
] as const

export function formatPerHour(perHour: number | null): string {
  return perHour === null ? UNKNOWN : perHour.toFixed(2)
}

export function describeSample({ sessionCount, olderSessionCount, activeHours }: Backtest): string {
  const sessions = countOf(sessionCount, 'session')
  const sample =
    olderSessionCount > 0
      ? `The latest ${sessions} of ${formatCount(sessionCount + olderSessionCount)}`
      : sessions
  return `${sample}, ${activeHours < 1 ? 'under an hour' : countOf(Math.round(activeHours), 'hour')} of work`
}

export function describeRest(found: Backtest): string {
  const { autoRoundCount, pausedRoundCount, warnedRoundCount } = found
  const unpausedCount = autoRoundCount - pausedRoundCount
  return [
    unpausedCount > 0 &&
      `Before ${countOf(unpausedCount, 'automatic compaction')} no turn ended in that second half, so there was no pause to suggest.`,
    found.overflowWarningCount + found.coldCacheWarningCount > 0 &&
      `The table leaves out ${countOf(found.overflowWarningCount, 'overflow warning')} and ${countOf(found.coldCacheWarningCount, 'cold-cache warning')}.`,
    autoRoundCount > 0 &&
      `With the overflow warning, the advisor spoke ahead of ${formatCount(warnedRoundCount)} of ${countOf(autoRoundCount, 'automatic compaction')}.`,
  ]
    .filter(Boolean)
    .join(' ')
}

export function describeKeeping(command: string): string {
  return `To keep these settings, run this${command.endsWith('--project') ? ' in the project’s folder' : ''}:`
}
