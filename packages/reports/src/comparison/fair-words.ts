/** The fair view in plain words. They say what follows a round, never what a round causes. */
import type {
  Contrast,
  LandmarkComparison,
  LeadIn,
  MeasureEffect,
  Verdict,
} from '@tidemark/analysis/landmark'
import {
  capitalise,
  formatEnds,
  formatRate,
  formatRateGap,
  listWords,
  MEASURES,
  ROUND_GROUPS,
} from '@tidemark/contract/compare-words'
import type { FairView, Measure } from '@tidemark/contract/fair'
import { countOf } from '@tidemark/contract/format'
import { describeShortfall, summariseShortfall } from './shortfall-words.ts'

type Judged<Kind> = { measure: Measure; verdict: Verdict & { kind: Kind } }
type Difference = Judged<'worse' | 'better'>

function withVerdict<Row extends { verdict: Verdict }, Kind extends Verdict['kind']>(
  rows: Row[],
  ...kinds: Kind[]
): (Row & Judged<Kind>)[] {
  return rows.filter((row): row is Row & Judged<Kind> => kinds.some((kind) => kind === row.verdict.kind))
}

function countEvents({ measure, eventsAfter }: MeasureEffect): string {
  return countOf(eventsAfter, MEASURES[measure].one, MEASURES[measure].many)
}

/** fewer commits */
function nameChange({ measure, verdict }: Difference): string {
  return `${verdict.effectPer100.value > 0 ? 'more' : 'fewer'} ${MEASURES[measure].many}`
}

/** 1.9 fewer commits per 100 calls */
function sizeChange(difference: Difference): string {
  return `${formatRate(Math.abs(difference.verdict.effectPer100.value))} ${nameChange(difference)} per 100 calls`
}

/** 2.2 extra errors */
function sizeWorstCase({ measure, verdict }: Judged<'no-difference'>): string {
  // A bound of zero would claim more than the data can.
  const bound = formatRate(Math.max(0.1, verdict.worstCasePer100))
  return `${bound} ${measure === 'commits' ? 'fewer' : 'extra'} ${MEASURES[measure].many}`
}

export function describeMeasure(comparison: LandmarkComparison, effect: MeasureEffect): string {
  const { measure, verdict } = effect
  if (verdict.kind === 'not-enough-data') return describeShortfall(comparison, measure, verdict)
  if (verdict.kind === 'no-difference') {
    return `The data rule out more than ${sizeWorstCase({ measure, verdict })} per 100 calls.`
  }
  const ends = formatEnds(verdict.effectPer100, formatRateGap)
  const caveat = verdict.restsOnFewEvents ? `, on thin evidence: ${countEvents(effect)} after rounds` : ''
  return `${sizeChange({ measure, verdict })} than expected (${ends})${caveat}.`
}

function summariseDifferences(found: (MeasureEffect & Difference)[]): Pick<FairView, 'verdict' | 'sentence'> {
  const kinds = new Set(found.map(({ verdict }) => verdict.kind))
  const verdict = kinds.size > 1 ? 'mixed' : kinds.has('worse') ? 'worse' : 'better'
  const thin = found.filter((effect) => effect.verdict.restsOnFewEvents)
  const isAllThin = thin.length === found.length
  const opening =
    verdict === 'mixed' ? 'Results are mixed' : `Work ${isAllThin ? 'may go' : 'goes'} ${verdict}`
  const changes = listWords(found.map(found.length === 1 && !isAllThin ? sizeChange : nameChange))
  const caveat =
    thin.length === 0
      ? ''
      : `, ${isAllThin ? '' : 'partly '}on thin evidence (${listWords(thin.map(countEvents))})`
  return { verdict, sentence: `${opening} just after a compaction: ${changes} than expected${caveat}.` }
}

export function describeEarlyChange(
  measure: Measure,
  { callCount, roundsPer100, expectedPer100 }: LeadIn,
): string {
  const change = roundsPer100 < expectedPer100 ? 'fall' : 'rise'
  return `The ${change} in ${MEASURES[measure].many} begins in the ${callCount} calls before a round (${formatRate(roundsPer100)} per 100 calls against ${formatRate(expectedPer100)} expected), so it may belong to the work that leads up to one.`
}

const nameMeasure = ({ measure }: { measure: Measure }): string => MEASURES[measure].many

/** One verdict from the three. A difference outranks none, and none outranks too little data. */
export function summarise(comparison: LandmarkComparison): Pick<FairView, 'verdict' | 'sentence' | 'detail'> {
  const { measures } = comparison.overall
  const differences = withVerdict(measures, 'worse', 'better')
  const level = withVerdict(measures, 'no-difference')
  const untested = withVerdict(measures, 'not-enough-data')
  if (untested.length === measures.length)
    return { verdict: 'not-enough-data', ...summariseShortfall(comparison) }
  const detail =
    [
      level.length > 0 &&
        `The data rule out more than ${listWords(level.map(sizeWorstCase), 'disjunction')} per 100 calls.`,
      untested.length > 0 &&
        `Too few ${listWords(untested.map(nameMeasure))} fell near a round to be tested.`,
    ]
      .filter(Boolean)
      .join(' ') || null
  if (differences.length > 0) return { ...summariseDifferences(differences), detail }
  const sentence = `No detectable difference in ${listWords(level.map(nameMeasure), 'disjunction')} just after a compaction.`
  return { verdict: 'no-difference', sentence, detail }
}

export function describeContrast({ first, second, differences }: Contrast): string {
  const found = withVerdict(differences, 'worse', 'better')
  if (found.length > 0) {
    const caveat = found.some(({ verdict }) => verdict.restsOnFewEvents) ? ', on thin evidence' : ''
    return `${capitalise(ROUND_GROUPS[first.group])} go with ${listWords(found.map(sizeChange))}${caveat}.`
  }
  const tested = withVerdict(differences, 'no-difference').map(nameMeasure)
  if (tested.length > 0) return `No detectable difference in ${listWords(tested)}.`
  const [lack] = withVerdict(differences, 'not-enough-data').filter(
    ({ verdict }) => verdict.lacking === 'sessions',
  )
  if (!lack) return 'Not enough data: too few errors, file revisits and commits around these rounds.'
  const [smaller = first] = [first, second].sort((a, b) => a.sessionIndexes.length - b.sessionIndexes.length)
  const { neededCount } = lack.verdict
  return `Not enough data: ${smaller.sessionIndexes.length} of the ${neededCount} sessions needed with ${ROUND_GROUPS[smaller.group]}.`
}
