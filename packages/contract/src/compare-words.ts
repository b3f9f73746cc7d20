/** The names and number formats of Compare, for the dashboard and the terminal. */
import type { LeftOutSessions } from './compare.ts'
import type { Interval } from './interval.ts'
import type { FairView, Measure, RoundGroup } from './fair.ts'
import { countOf, formatCount, UNKNOWN } from './format.ts'
import type { KneeMeasure, SessionType } from './knee.ts'

export const MEASURES: Record<Measure | KneeMeasure, { label: string; one: string; many: string }> = {
  errors: { label: 'Tool errors', one: 'error', many: 'errors' },
  rereads: { label: 'File revisits', one: 'file revisit', many: 'file revisits' },
  commits: { label: 'Commits', one: 'commit', many: 'commits' },
  repeatReads: { label: 'Repeat reads', one: 'repeat read', many: 'repeat reads' },
}

export const VERDICTS: Record<FairView['verdict'], string> = {
  worse: 'Worse',
  better: 'Better',
  mixed: 'Mixed',
  'no-difference': 'No detectable difference',
  'not-enough-data': 'Not enough data',
}

export const ROUND_GROUPS: Record<RoundGroup, string> = {
  all: 'rounds',
  manual: 'manual rounds',
  auto: 'automatic rounds',
  first: 'first rounds',
  second: 'second rounds',
  thirdOrLater: 'third and later rounds',
  secondOrLater: 'second and later rounds',
  pause: 'rounds at a pause',
  midTask: 'rounds in mid-task',
}

export const SESSION_TYPES: Record<SessionType, string> = {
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
    [leftOut.emptyCount, 'session', 'with no request in the main lane'],
    [leftOut.hiddenCount, 'session', 'in a format that does not record rounds'],
    [leftOut.inheritedCount, 'fork', 'starting from another session’s summary'],
    [leftOut.continuationCount, 'session', 'continuing another’s work'],
    [leftOut.pendingCount, 'session', 'not analysed yet'],
  ])
}

export function describeRoundsLeftOut(leftOut: FairView['leftOut']): string | null {
  return describeLeftOut([
    [leftOut.tooEarlyCount, 'round', 'within 30 calls of the start or of another round'],
    [leftOut.noCallsAfterCount, 'round', 'that no call followed'],
    [leftOut.fewControlsCount, 'round', 'with under 3 comparable sessions'],
  ])
}

/** 52 of 54 rounds could be judged */
export function countJudged({ roundCount, leftOut }: Pick<FairView, 'roundCount' | 'leftOut'>): string {
  const total = roundCount + leftOut.tooEarlyCount + leftOut.noCallsAfterCount + leftOut.fewControlsCount
  return `${formatCount(roundCount)} of ${countOf(total, 'round')} could be judged`
}

/** The kinds of round with no effect to show, in one line. Null if there are none. */
export function describeUntestedKinds(kinds: FairView['kinds']): string | null {
  const names = kinds
    .filter((kind) => !isKindTested(kind))
    .map(({ group, sessionCount }) => `${ROUND_GROUPS[group]} (${countOf(sessionCount, 'session')})`)
  return names.length > 0 ? `Not enough data for ${listWords(names, 'disjunction')}.` : null
}

export function isKindTested({ effects }: FairView['kinds'][number]): boolean {
  return effects.some(({ effectPer100 }) => effectPer100 !== null)
}
