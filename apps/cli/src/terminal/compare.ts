/** Compare's answers, as text. */
import type { Compare, Ladder, RungGap } from '@tidemark/contract/compare'
import {
  capitalise,
  countJudged,
  describeRoundsLeftOut,
  describeSessionsLeftOut,
  describeUntestedKinds,
  formatEnds,
  formatRate,
  formatRateGap,
  isKindTested,
  MEASURES,
  ROUND_GROUPS,
  VERDICTS,
} from '@tidemark/contract/compare-words'
import type { FairView } from '@tidemark/contract/fair'
import {
  countOf,
  formatCount,
  formatPoints,
  formatShare,
  formatTokens,
  formatUsd,
  UNKNOWN,
} from '@tidemark/contract/format'
import type { Interval } from '@tidemark/contract/interval'
import type { Knees, KneeView } from '@tidemark/contract/knee'
import type { OwnCohorts } from '@tidemark/contract/own-cohorts'
import type { SideBySide, Typical } from '@tidemark/contract/side-by-side'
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

function formatGap(gap: Interval | null, format: (value: number) => string): string {
  return gap ? `${format(gap.value)} (${formatEnds(gap, format)})` : UNKNOWN
}

function tabulateRungs(names: string[], ladders: Ladder[], gaps: Omit<RungGap, 'bands'>[]): string {
  const rows = gaps.toReversed().map(({ rung, raw, adjusted }) => [
    capitalise(rung),
    ...ladders.map(({ rungs, sessionCount }) => {
      const { reachedShare, reachedCount = 0 } = rungs.find((candidate) => candidate.rung === rung) ?? {}
      return reachedShare ? formatShare(reachedShare.value) : `${reachedCount} of ${sessionCount}`
    }),
    formatGap(raw, formatPoints),
    formatGap(adjusted, formatPoints),
  ])
  return alignColumns([
    ['', ...names, 'Gap in points', 'At like length'],
    ['Sessions', ...ladders.map(({ sessionCount }) => formatCount(sessionCount))],
    ...rows,
  ])
}

const indent = (line: string | null): string | null => line && `  ${line}`

function tabulateKinds({ kinds, measures }: FairView): string | false {
  const rows = kinds
    .filter(isKindTested)
    .map(({ group, sessionCount, effects }) => [
      capitalise(ROUND_GROUPS[group]),
      formatCount(sessionCount),
      ...effects.map(({ effectPer100 }) => formatGap(effectPer100, formatRateGap)),
    ])
  const header = ['Per 100 calls', 'Sessions', ...measures.map(({ measure }) => MEASURES[measure].label)]
  return rows.length > 0 && alignColumns([header, ...rows])
}

function describeWaiting(view: FairView): string {
  return lines(
    `${view.agentName}: ${countJudged(view)}, too few for a verdict.`,
    indent(describeRoundsLeftOut(view.leftOut)),
  )
}

function describeFairView(view: FairView): string {
  const { agentName, sessionCount, measures, contrasts } = view
  return lines(
    `${agentName}: ${countJudged(view)}, in ${countOf(sessionCount, 'session')}. The 20 calls after a round, against other sessions at the same point:`,
    alignRows(
      measures.map(({ measure, verdict, sentence }) => [
        MEASURES[measure].label,
        `${VERDICTS[verdict]}. ${sentence}`,
      ]),
    ),
    ...measures.map(({ caveat }) => indent(caveat)),
    indent(describeRoundsLeftOut(view.leftOut)),
    '  This is what follows a round. It does not show that the round is the cause.',
    '\nKinds of round (exploratory):',
    tabulateKinds(view),
    indent(describeUntestedKinds(view.kinds)),
    alignRows(
      contrasts.map(({ first, second, sentence }) => [
        `${capitalise(ROUND_GROUPS[first.group])} against ${ROUND_GROUPS[second.group]}`,
        sentence,
      ]),
    ),
  )
}

export function describeCompare(found: Compare): string[] {
  const { headline, compacted, uncompacted, gaps, fair, outcomesSentence, disagreement } = found
  const leftOut = indent(describeSessionsLeftOut(found.leftOut))
  if (compacted.sessionCount === 0 && fair.length === 0) return [lines(headline, leftOut)]
  const outcomes = lines(
    outcomesSentence,
    tabulateRungs(['Compacted', 'The rest'], [compacted, uncompacted], gaps),
    `  Each row counts that rung or higher, with 95% intervals. ${UNSEEN}`,
    `  ${disagreement ?? 'These two views give no verdict: long sessions both compact and commit.'}`,
    leftOut,
  )
  const judged = fair.filter(({ verdict }) => verdict !== 'not-enough-data')
  const waiting = fair.filter((view) => !judged.includes(view))
  const opening = lines(headline, fair[0]?.detail ?? null)
  return [opening, ...judged.map(describeFairView), lines(...waiting.map(describeWaiting)), outcomes].filter(
    Boolean,
  )
}

function describeType({ sessionCount, finding, sentence, firstRound }: KneeView): string {
  const findings = { knee: sentence, none: 'No knee found.', 'not-enough-data': 'Too few to test.' }
  const usual = firstRound ? ` First round usually at ${formatTokens(firstRound.medianContextTokens)}.` : ''
  return `${countOf(sessionCount, 'session')}. ${findings[finding]}${usual}`
}

export function describeKnees({ headline, agents }: Knees): string[] {
  const tested = agents.filter(({ overall }) => overall.finding !== 'not-enough-data')
  if (tested.length === 0) return [headline]
  return tested.map(({ agentName, overall, byType }) =>
    lines(
      `${agentName}: ${overall.sentence}`,
      alignRows(byType.map((view) => [capitalise(view.sessionType), describeType(view)])),
    ),
  )
}

export function describeSideBySide({ headline, agents: all }: SideBySide): string {
  const agents = all.filter(({ roundCount }) => roundCount > 0)
  if (agents.length === 0) return headline
  const notes = [
    ...new Set(
      agents.flatMap(listFigures).flatMap(([{ median, unknown }]) => (median === null && unknown) || []),
    ),
  ]
  const cell = ([{ median, isEstimated, unknown }, format]: Figure): string =>
    median === null
      ? `${UNKNOWN} [${notes.indexOf(unknown ?? '') + 1}]`
      : `${isEstimated ? '~' : ''}${format(median)}`
  return lines(
    headline,
    alignColumns([
      ['Medians', 'Rounds', 'Before', 'After', 'Kept', 'Summary chars', 'Facts kept', 'Bill at list price'],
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

export function describeOwnCohorts({
  headline,
  first,
  second,
  overlapCount,
  leftOut,
  gaps,
  rates,
}: OwnCohorts): string[] {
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
    tabulateRungs(['A', 'B'], [first, second], gaps),
    alignColumns([
      ['Per 100 calls', 'A', 'B', 'Gap'],
      ...rates.map(({ measure, firstPer100, secondPer100, gapPer100 }) => [
        MEASURES[measure].label,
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
