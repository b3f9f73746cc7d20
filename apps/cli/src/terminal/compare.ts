/** Compare's answers, as text. */

import type { ChainComparison } from '@tidemark/contract/pages/chains'
import type { Compare, Ladder, OwnCohorts, RungGap } from '@tidemark/contract/pages/compare'
import type { Knees } from '@tidemark/contract/pages/knee'
import type { SideBySide, Typical } from '@tidemark/contract/pages/typical'
import type { Interval } from '@tidemark/contract/v1/common'
import { describePublicChange, PUBLIC_CAUTION } from '@tidemark/contract/words/change'
import {
  countJudged,
  describeChainsLeftOut,
  describeRoundsLeftOut,
  describeSessionsLeftOut,
  formatEnds,
  formatRate,
  formatRateGap,
  MEASURE_NAMES,
} from '@tidemark/contract/words/compare'
import {
  EXPLORATORY,
  listComparisons,
  NO_CAUSE,
  tabulateOutcomes,
} from '@tidemark/contract/words/compare-tables'
import {
  countOf,
  formatCount,
  formatEstimatedUsd,
  formatPoints,
  formatShare,
  formatTokens,
  formatUsd,
  UNKNOWN,
} from '@tidemark/contract/words/format'
import { alignRows } from './output.ts'

const UNSEEN = 'Commits made outside a session are not seen.'

const lines = (...parts: (string | false | null)[]): string => parts.filter(Boolean).join('\n')

/** The first column is left-aligned, and the figures right-aligned. */
function alignColumns(rows: string[][]): string {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0))
  const pad = (cell: string, column: number): string =>
    cell[column === 0 ? 'padEnd' : 'padStart'](widthOf(column))
  return rows.map((row) => `  ${row.map(pad).join('   ')}`.trimEnd()).join('\n')
}

function formatGap(gap: Interval | null, format: (value: number) => string, unknown = UNKNOWN): string {
  return gap ? `${format(gap.value)} (${formatEnds(gap, format)})` : unknown
}

function tabulateSides(
  names: string[],
  sides: (Ladder & { medianUsd: number | null })[],
  gaps: RungGap[],
): string {
  const outcomes = tabulateOutcomes(sides, gaps)
  return alignColumns([
    ['', ...names],
    ['Sessions', ...sides.map(({ sessionCount }) => formatCount(sessionCount))],
    ['Typical length in requests', ...sides.map(({ medianRequests }) => formatCount(medianRequests))],
    ['Typical cost at list price', ...sides.map(({ medianUsd }) => formatUsd(medianUsd))],
    [outcomes.title],
    ...outcomes.rows.map(({ label, cells }) => [`  ${label}`, ...cells.map(({ text }) => text)]),
  ])
}

const indent = (line: string | null): string | null => line && `  ${line}`

function describeAftermath({ fair: [leading, ...others], publicRound }: Compare): string {
  if (!leading) return ''
  const rows = leading.measures.map(({ measure, perRound, sentence }) => ({
    label: MEASURE_NAMES[measure].label,
    sentence,
    inPublic: perRound
      ? null
      : describePublicChange(publicRound.changes.find((change) => change.measure === measure)),
  }))
  return lines(
    `The 20 tool calls after a compaction (${leading.agentName}, ${countJudged(leading)}):`,
    alignRows(
      rows.map(({ label, sentence, inPublic }) => [label, inPublic ? `${sentence} ${inPublic}` : sentence]),
    ),
    !leading.isJudged && indent(leading.sentence),
    ...leading.measures.map(({ caveat }) => indent(caveat)),
    indent(describeRoundsLeftOut(leading.leftOut)),
    rows.some(({ inPublic }) => inPublic) && indent(PUBLIC_CAUTION),
    others.length > 0 && alignRows(others.map(({ agentName, sentence }) => [agentName, sentence])),
  )
}

export function describeCompare(found: Compare): string[] {
  const { headline, advice, compacted, uncompacted, gaps, fair } = found
  const leftOut = indent(describeSessionsLeftOut(found.leftOut))
  if (compacted.sessionCount === 0 && fair.length === 0) return [lines(headline, leftOut)]
  const comparisons = lines(
    'More comparisons:',
    alignRows(listComparisons(found).map(({ label, finding }) => [label, finding])),
    indent(EXPLORATORY),
  )
  return [
    lines(headline, advice),
    lines(
      tabulateSides(['Compacted', 'Uncompacted'], [compacted, uncompacted], gaps),
      indent(NO_CAUSE),
      leftOut,
    ),
    describeAftermath(found),
    gaps.some(({ raw }) => raw) || fair[0]?.isJudged ? comparisons : '',
  ].filter(Boolean)
}

export function describeKnees({ headline, agents }: Knees): string[] {
  const tested = agents.filter(({ overall }) => overall.finding !== 'not-enough-data')
  if (tested.length === 0) return [headline]
  return tested.map(({ agentName, sentence, advice }) => lines(`${agentName}: ${sentence}`, indent(advice)))
}

export function describeSideBySide({ headline, agents: all }: SideBySide): string {
  const agents = all.filter(({ roundCount }) => roundCount > 0)
  if (agents.length === 0) return headline
  const notes = [
    ...new Set(
      agents.flatMap(listFigures).flatMap(([{ median, unknown }]) => (median === null && unknown) || []),
    ),
  ]
  const cell = ([{ median, isEstimated, unknown }, format]: Figure): string => {
    if (median === null) return `${UNKNOWN} [${notes.indexOf(unknown ?? '') + 1}]`
    if (!isEstimated) return format(median)
    return format === formatUsd ? formatEstimatedUsd(median) : `~${format(median)}`
  }
  return lines(
    headline,
    alignColumns([
      [
        'Medians',
        'Compactions',
        'Before',
        'After',
        'Kept',
        'Summary chars',
        'Facts kept',
        'Cost at list price',
      ],
      ...agents.map((agent) => [
        agent.agentName,
        formatCount(agent.roundCount),
        ...listFigures(agent).map(cell),
      ]),
    ]),
    ...notes.map((note, index) => `  [${index + 1}] ${note}`),
  )
}

type Figure = [Typical, (value: number) => string]

function listFigures(agent: SideBySide['agents'][number]): Figure[] {
  return [
    [agent.contextBeforeTokens, formatTokens],
    [agent.contextAfterTokens, formatTokens],
    [agent.keptShare, formatShare],
    [agent.summaryChars, formatTokens],
    [agent.factsKeptShare, formatShare],
    [agent.billUsd, formatUsd],
  ]
}

export function describeOwnCohorts(found: OwnCohorts): string[] {
  const { headline, first, second, overlapCount, leftOut, gaps, rates } = found
  const define = ({ filter, sessionCount, compactedCount }: OwnCohorts['first']): string =>
    `${filter === null ? 'every other session' : filter || 'every session'} (${countOf(sessionCount, 'session')}, ${formatCount(compactedCount)} compacted)`
  const opening = lines(
    headline,
    alignRows([
      ['A', define(first)],
      ['B', define(second)],
    ]),
    overlapCount > 0 && `  Left out for matching both: ${countOf(overlapCount, 'session')}.`,
    indent(describeSessionsLeftOut(leftOut)),
  )
  if (first.sessionCount === 0 || second.sessionCount === 0) return [opening]
  return [
    opening,
    tabulateSides(['A', 'B'], [first, second], gaps),
    alignColumns([
      ['Per 100 calls', 'A', 'B', 'Gap'],
      ...rates.map(({ measure, firstPer100, secondPer100, gapPer100 }) => [
        MEASURE_NAMES[measure].label,
        formatRate(firstPer100),
        formatRate(secondPer100),
        formatGap(gapPer100, formatRateGap),
      ]),
    ]),
    lines(
      `Gaps are A minus B, with 95% intervals; ${UNKNOWN} means too little data. ${UNSEEN}`,
      'The cohorts may differ in more than the filter, so a gap does not show its cause.',
    ),
  ]
}

/** The part of `tidemark compare` about handed-off work. */
export function describeChains({ headline, hasEnoughData, gaps, leftOut }: ChainComparison): string {
  const opening = [headline, describeChainsLeftOut(leftOut)].filter(Boolean).join(' ')
  if (!hasEnoughData) return opening
  const rows = gaps.flatMap(({ against, rungs }) =>
    rungs
      .filter(({ rung }) => rung === 'committed')
      .map(({ raw, adjusted }): [string, string] => [
        `Minus ${against}`,
        `raw ${formatGap(raw, formatPoints, 'too few')}, at like length ${formatGap(adjusted, formatPoints, 'too few')}`,
      ]),
  )
  const caution =
    'Gaps are in points, with 95% intervals. You choose when to hand off, so they show no cause.'
  return [opening, alignRows(rows), caution].join('\n')
}
