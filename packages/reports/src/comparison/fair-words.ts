/** The fair view in plain words. They say what follows a round, never what a round causes. */
import type { LandmarkComparison, MeasureFinding } from '@tidemark/analysis/compare'
import type { RoundGroup } from '@tidemark/contract/pages/enums'
import type { Effect, FairView } from '@tidemark/contract/pages/fair'
import { type Change, isClear, sizeChange } from '@tidemark/contract/words/change'
import {
  capitalise,
  formatRate,
  listWords,
  MEASURE_NAMES,
  ROUND_GROUP_NAMES,
} from '@tidemark/contract/words/compare'
import { countOf, formatCount } from '@tidemark/contract/words/format'

const PIN = 'A forgotten rule raises no error, so keep yours with "tidemark pin".'

const nameMeasure = ({ measure }: Change): string => MEASURE_NAMES[measure].many
const isLevel = ({ verdict }: Change): boolean => verdict === 'no-difference'

/** A client demands a read before an edit, so reading a file again is a cost of a round and no fault. */
const isAboutQuality = ({ measure }: Change): boolean => measure !== 'rereads'

function listClearChanges(changes: (Change & Partial<Effect>)[]): string[] {
  return changes
    .filter(isClear)
    .flatMap(({ measure, perRound, restsOnFewEvents }) =>
      perRound ? `${sizeChange(measure, perRound.value)}${restsOnFewEvents ? ' (thin evidence)' : ''}` : [],
    )
}

/** about one extra file read per compaction and no clear change in errors */
export function describeChanges(changes: Change[]): string {
  const clear = listClearChanges(changes)
  const level = changes.filter(
    (change) => isLevel(change) && (clear.length === 0 || change.measure === 'errors'),
  )
  const names = listWords(level.map(nameMeasure), 'disjunction')
  if (clear.length === 0) return `no clear change in ${names} just after a compaction`
  return listWords(level.length > 0 ? [...clear, `no clear change in ${names}`] : clear)
}

export function describeMeasure({ effect, eventsAfter, plainCounts }: MeasureFinding): string {
  const { measure, perRound, restsOnFewEvents } = effect
  if (perRound === null) {
    const counts =
      plainCounts && `${formatCount(plainCounts.before)} before, ${formatCount(plainCounts.after)} after; `
    return `Yours: ${counts ?? ''}too few to judge.`
  }
  if (isLevel(effect)) {
    const [worst, direction] = measure === 'commits' ? [-perRound.low, 'fewer'] : [perRound.high, 'extra']
    // A bound of zero would claim more than the data can.
    return `No clear change: at most ${formatRate(Math.max(0.1, worst))} ${direction}.`
  }
  const { one, many } = MEASURE_NAMES[measure]
  const caveat = restsOnFewEvents ? `, based on only ${countOf(eventsAfter, one, many)}` : ''
  return `${capitalise(sizeChange(measure, perRound.value))}${caveat}.`
}

export function describeEarlyChange({ effect: { measure }, earlyChange }: MeasureFinding): string | null {
  if (!earlyChange) return null
  const { callCount, roundsPer100, expectedPer100 } = earlyChange
  const change = roundsPer100 < expectedPer100 ? 'fall' : 'rise'
  return `The ${change} in ${MEASURE_NAMES[measure].many} begins in the ${callCount} calls before a compaction (${formatRate(roundsPer100)} per 100 calls against ${formatRate(expectedPer100)} expected), so it may belong to the work that leads up to one.`
}

/** A difference outranks none, and none outranks too little data. */
export function findVerdict(effects: Effect[]): FairView['verdict'] {
  const has = (wanted: Effect['verdict']): boolean =>
    effects.some((effect) => isAboutQuality(effect) && effect.verdict === wanted)
  if (has('worse')) return has('better') ? 'mixed' : 'worse'
  if (has('better')) return 'better'
  return has('no-difference') ? 'no-difference' : 'not-enough-data'
}

export function advise(effects: Effect[]): string {
  const harms = effects.filter((effect) => isAboutQuality(effect) && effect.verdict === 'worse')
  if (harms.some(({ restsOnFewEvents }) => !restsOnFewEvents))
    return 'Keep what the agent must not forget with "tidemark pin", or move long work to a fresh session with "tidemark handoff".'
  return harms.length > 0 || findVerdict(effects) === 'not-enough-data'
    ? `No reason yet to avoid compacting. ${PIN}`
    : `No reason to avoid compacting. ${PIN}`
}

export function describeContrast(first: RoundGroup, differences: Effect[]): string {
  const clear = listClearChanges(differences)
  if (clear.length > 0) return `${capitalise(ROUND_GROUP_NAMES[first])} go with ${listWords(clear)}.`
  const tested = differences.filter(isLevel).map(nameMeasure)
  if (tested.length > 0) return `No clear difference in ${listWords(tested, 'disjunction')}.`
  return 'Too few to judge.'
}

const OBSTACLES: [reason: keyof FairView['leftOut'], sentence: string][] = [
  ['fewControlsCount', 'There are too few other long sessions to set your compactions against.'],
  ['tooEarlyCount', 'Your compactions come too early to judge: one needs 30 tool calls before it.'],
  ['noCallsAfterCount', 'Your compactions have no tool calls after them to judge.'],
]

/** What the fair view lacks, and how much more it takes. */
export function describeShortfall(comparison: LandmarkComparison): string {
  const { roundCount, sessionCount, leftOut, measures, compactedCount } = comparison
  // More of the same would not help if one reason leaves out more rounds than were judged.
  const [obstacle] = OBSTACLES.filter(([reason]) => leftOut[reason] > roundCount).sort(
    ([a], [b]) => leftOut[b] - leftOut[a],
  )
  if (obstacle) return obstacle[1]
  const counts = measures.flatMap(({ missingSessionCount }) => missingSessionCount ?? [])
  if (counts.length === 0 || sessionCount === 0)
    return 'No error, file revisit or commit fell near a compaction.'
  const moreCount = Math.ceil((Math.min(...counts) * compactedCount) / sessionCount)
  return `Judging your compactions takes about ${countOf(moreCount, 'more compacted session')}.`
}
