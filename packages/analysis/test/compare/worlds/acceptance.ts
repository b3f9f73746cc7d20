import type { KneeMeasure, RoundGroup } from '@tidemark/contract/pages/enums'
import type { Effect } from '@tidemark/contract/pages/fair'
import type { Measure } from '@tidemark/contract/v1/enums'
import { sum } from 'simple-statistics'
import { findKnees } from '../../../src/compare/knee/knee.ts'
import { compareAtLandmarks } from '../../../src/compare/landmark/landmark.ts'
import { matchControls } from '../../../src/compare/landmark/matching.ts'
import {
  NULL_WORLDS,
  PLANTED_KNEE_TOKENS,
  type SimulatedSession,
  simulateWorld,
  type World,
} from './world.ts'

/** Whether the thing happened in one run, or null if the run had too little data to be tested. */
type Trial = (sessions: SimulatedSession[]) => boolean | null

export type Check = {
  name: string
  world: World
  sessionCount: number
  trial: Trial
  accept: { atMost: number } | { atLeast: number }
  /** Also run among the unit tests. */
  isQuick: boolean
}

export type CheckResult = { testableCount: number; share: number; isMet: boolean }

export function runCheck({ world, sessionCount, trial, accept }: Check, runCount: number): CheckResult {
  const results = Array.from({ length: runCount }, (_, run) =>
    trial(simulateWorld(world, sessionCount, run + 1)),
  )
  const testableCount = results.filter((result) => result !== null).length
  const share = results.filter(Boolean).length / testableCount
  return {
    testableCount,
    share,
    isMet: 'atMost' in accept ? share <= accept.atMost : share >= accept.atLeast,
  }
}

function anyFinding(results: Effect[]): boolean | null {
  const tested = results.filter(({ verdict }) => verdict !== 'not-enough-data')
  return tested.length === 0 ? null : tested.some(({ verdict }) => verdict !== 'no-difference')
}

const effectOn = (results: Effect[], measure: Measure) => results.find((result) => result.measure === measure)

const tracesOf = (sessions: SimulatedSession[]) => sessions.map(({ trace }) => trace)

const effects = (sessions: SimulatedSession[]) =>
  compareAtLandmarks(tracesOf(sessions)).measures.map(({ effect }) => effect)

const differences = (sessions: SimulatedSession[], group: RoundGroup) =>
  compareAtLandmarks(tracesOf(sessions)).contrasts.find(({ first }) => first.group === group)?.differences ??
  []

const knees = (sessions: SimulatedSession[]) => findKnees(tracesOf(sessions))

const findsAnything: Trial = (sessions) => anyFinding(effects(sessions))

const findsWorse =
  (measure: Measure, group?: RoundGroup): Trial =>
  (sessions) => {
    const effect = effectOn(group ? differences(sessions, group) : effects(sessions), measure)
    return effect?.effectPer100 ? effect.verdict === 'worse' : null
  }

const findsDifference =
  (group: RoundGroup): Trial =>
  (sessions) =>
    anyFinding(differences(sessions, group))

const coversPlantedErrors: Trial = (sessions) => {
  const planted = sessions.flatMap((session) => session.plantedErrors)
  const inWindows = matchControls(tracesOf(sessions)).rounds.flatMap(({ window }) =>
    planted.slice(window.start, window.start + window.callCount),
  )
  const truth = (100 * sum(inWindows)) / inWindows.length
  const interval = effectOn(effects(sessions), 'errors')?.effectPer100
  return interval ? interval.low <= truth && truth <= interval.high : null
}

const findsKnee =
  (measure?: KneeMeasure, withinTokens = Infinity): Trial =>
  (sessions) => {
    const { finding } = knees(sessions).overall
    if (finding.kind === 'not-enough-data') return null
    const isNear = Math.abs(finding.cut.cutTokens - PLANTED_KNEE_TOKENS) <= withinTokens
    return finding.kind === 'knee' && isNear && (measure === undefined || finding.cut.measure === measure)
  }

const findsKneeInAnyType: Trial = (sessions) => {
  const tested = knees(sessions).byType.filter(({ finding }) => finding.kind !== 'not-enough-data')
  return tested.length === 0 ? null : tested.some(({ finding }) => finding.kind === 'knee')
}

const coversRatio =
  (truth: number): Trial =>
  (sessions) => {
    const cut = knees(sessions).overall.cuts.find(
      ({ measure, cutTokens }) => measure === 'errors' && cutTokens === PLANTED_KNEE_TOKENS,
    )
    return cut ? cut.ratio.low <= truth && truth <= cut.ratio.high : null
  }

function check(
  name: string,
  world: World,
  trial: Trial,
  accept: Check['accept'],
  { sessionCount = 300, isQuick = false } = {},
): Check {
  return { name, world, trial, accept, sessionCount, isQuick }
}

const QUICK = { isQuick: true }
const { burst, habit } = NULL_WORLDS
const doubledErrors = { afterRound: { errorFactor: 2 } }
const errorKnee = { pastKnee: { errorFactor: 1.5 } }

const nullChecks = Object.entries(NULL_WORLDS).flatMap(([name, world]) => {
  const sizes = name === 'burst' || name === 'drift' ? [70, 300, 1000] : [70, 300]
  const isQuick = name === 'mixed' || name === 'habit' || name === 'drift'
  return [
    ...sizes.flatMap((sessionCount) => {
      const options = { sessionCount, isQuick: isQuick && sessionCount === 300 }
      return [
        check(`False landmark finding, ${name}`, world, findsAnything, { atMost: 0.12 }, options),
        check(`False knee, ${name}`, world, findsKnee(), { atMost: 0.08 }, options),
      ]
    }),
    check(`Ratio interval covers 1, ${name}`, world, coversRatio(1), { atLeast: 0.88 }),
  ]
})

export const CHECKS: Check[] = [
  ...nullChecks.sort((a, b) => a.name.localeCompare(b.name, 'en')),
  check('False knee in any type, burst', burst, findsKneeInAnyType, { atMost: 0.08 }, { sessionCount: 1000 }),
  check('False manual/auto difference, habit', habit, findsDifference('manual'), { atMost: 0.1 }),
  check('False pause/mid-task difference, habit', habit, findsDifference('pause'), { atMost: 0.1 }),
  check('False later/first difference, mixed', {}, findsDifference('secondOrLater'), { atMost: 0.1 }),
  check('Errors doubled after rounds: found', doubledErrors, findsWorse('errors'), { atLeast: 0.9 }, QUICK),
  check('Errors doubled after rounds: covered', doubledErrors, coversPlantedErrors, { atLeast: 0.94 }),
  check(
    '10% of calls after rounds revisit a file',
    { afterRound: { rereadShare: 0.1 } },
    findsWorse('rereads'),
    { atLeast: 0.9 },
    QUICK,
  ),
  check('No commits after rounds', { afterRound: { hasNoCommits: true } }, findsWorse('commits'), {
    atLeast: 0.45,
  }),
  check(
    'Errors tripled after manual rounds, habit',
    { ...habit, afterRound: { errorFactor: 3, isManualOnly: true } },
    findsWorse('errors', 'manual'),
    { atLeast: 0.7 },
  ),
  check('Errors up by half from 100k: found', errorKnee, findsKnee('errors'), { atLeast: 0.9 }),
  check(
    'Errors up by half from 100k: within 20k',
    errorKnee,
    findsKnee('errors', 20_000),
    { atLeast: 0.9 },
    QUICK,
  ),
  check('Errors up by half from 100k: covered', errorKnee, coversRatio(1.5), { atLeast: 0.88 }),
  check(
    'Errors doubled from 100k',
    { pastKnee: { errorFactor: 2 } },
    findsKnee('errors'),
    { atLeast: 0.65 },
    { sessionCount: 70 },
  ),
  check(
    '10% of reads from 100k repeat the last',
    { pastKnee: { repeatShare: 0.1 } },
    findsKnee('repeatReads'),
    { atLeast: 0.9 },
    QUICK,
  ),
]
