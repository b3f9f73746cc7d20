/** The names and number formats of Compare, for the dashboard and the terminal. */
import type { ChainComparison } from '../pages/chains.ts'
import type { LeftOutSessions } from '../pages/compare.ts'
import type { KneeMeasure, RoundGroup, SessionType } from '../pages/enums.ts'
import type { FairView } from '../pages/fair.ts'
import type { Interval } from '../v1/common.ts'
import type { Measure } from '../v1/enums.ts'
import { countOf, formatCount, UNKNOWN } from './format.ts'

export const MEASURE_NAMES: Record<Measure | KneeMeasure, { label: string; one: string; many: string }> = {
  errors: { label: 'Tool errors', one: 'error', many: 'errors' },
  rereads: { label: 'File revisits', one: 'file revisit', many: 'file revisits' },
  commits: { label: 'Commits', one: 'commit', many: 'commits' },
  repeatReads: { label: 'Repeat reads', one: 'repeat read', many: 'repeat reads' },
}

export const ROUND_KINDS: Record<RoundGroup, string> = {
  all: 'all',
  manual: 'manual',
  auto: 'automatic',
  first: 'first',
  second: 'second',
  thirdOrLater: 'third and later',
  secondOrLater: 'second and later',
  pause: 'end-of-turn',
  midTask: 'mid-task',
}

export const ROUND_GROUP_NAMES = Object.fromEntries(
  Object.entries(ROUND_KINDS).map(([group, kind]) => [
    group,
    group === 'all' ? 'compactions' : `${kind} compactions`,
  ]),
) as Record<RoundGroup, string>

export const SESSION_TYPE_MEANINGS: Record<SessionType, string> = {
  building: 'It changed files of the project',
  debugging: 'Tests or a build failed before any change, or kept failing',
  exploring: 'It read and searched, and changed nothing',
  reviewing: 'It looked at a diff or a pull request, and changed nothing',
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** Events per 100 calls: 3.5, 0.0 */
export function formatRate(per100: number | null): string {
  return per100 === null ? UNKNOWN : per100.toFixed(1)
}

/** A difference of two rates: +4.0, −0.7, 0.0 */
export function formatRateGap(per100: number): string {
  const size = formatRate(Math.abs(per100))
  return Number(size) === 0 ? size : `${per100 < 0 ? '−' : '+'}${size}`
}

/** −3.6 to +2.2 */
export function formatEnds({ low, high }: Interval, format: (value: number) => string): string {
  return `${format(low)} to ${format(high)}`
}

/** One rate over another: 1.06 */
export function formatRatio(ratio: number): string {
  return ratio.toFixed(ratio < 10 ? 2 : 0)
}

/** errors, file revisits and commits */
export function listWords(words: string[], type: Intl.ListFormatType = 'conjunction'): string {
  return new Intl.ListFormat('en-GB', { type }).format(words)
}

/** Each group is a count, its noun, and why it is left out. Null if nothing is. */
function describeLeftOut(groups: [count: number, noun: string, why: string][]): string | null {
  const parts = groups
    .filter(([count]) => count > 0)
    .map(([count, noun, why]) => `${countOf(count, noun)} ${why}`)
  return parts.length > 0 ? `Left out: ${parts.join('; ')}.` : null
}

export function describeSessionsLeftOut(leftOut: LeftOutSessions): string | null {
  return describeLeftOut([
    [leftOut.emptyCount, 'session', 'with no request outside subagents'],
    [leftOut.hiddenCount, 'session', 'in a format that does not record compactions'],
    [leftOut.inheritedCount, 'fork', 'starting from another session’s summary'],
    [leftOut.continuationCount, 'session', 'continuing another’s work'],
    [leftOut.pendingCount, 'session', 'not analysed yet'],
  ])
}

export function describeChainsLeftOut(leftOut: ChainComparison['leftOut']): string | null {
  return describeLeftOut(leftOut.map(({ chainCount, reason }) => [chainCount, 'chain', reason]))
}

export function describeRoundsLeftOut(leftOut: FairView['leftOut']): string | null {
  return describeLeftOut([
    [leftOut.tooEarlyCount, 'compaction', 'within 30 calls of the start or of another'],
    [leftOut.noCallsAfterCount, 'compaction', 'that no call followed'],
    [leftOut.fewControlsCount, 'compaction', 'with under 3 comparable sessions'],
  ])
}

/** 52 of 54 compactions could be judged */
export function countJudged({ roundCount, leftOut }: Pick<FairView, 'roundCount' | 'leftOut'>): string {
  const total = roundCount + leftOut.tooEarlyCount + leftOut.noCallsAfterCount + leftOut.fewControlsCount
  return `${formatCount(roundCount)} of ${countOf(total, 'compaction')} could be judged`
}
