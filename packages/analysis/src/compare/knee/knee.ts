import {
  KNEE_MEASURES,
  type KneeMeasure,
  SESSION_TYPES,
  type SessionType,
} from '@tidemark/contract/pages/enums'
import type { KneeView } from '@tidemark/contract/pages/knee'
import { median } from 'simple-statistics'
import type { CallTrace } from '../calls/trace.ts'
import { chartBands } from './bands.ts'
import { countByBand, type SessionCounts, type Stratum } from './counts.ts'
import { type CutTest, MIN_SESSIONS, testCuts } from './cuts.ts'

const MIN_RATIO = 1.3
/** Well above 1.96, because the best of up to sixteen tests is taken, and per type four times as many. */
const MIN_Z_OVERALL = 2.75
const MIN_Z_PER_TYPE = 3
const MIN_SESSIONS_FOR_FIRST_ROUND = 3

export type KneeFinding =
  | { kind: 'knee'; cut: CutTest }
  | {
      kind: 'none'
      testedUpToTokens: number
      /** A measure with too few events for any cut. */
      untestedMeasure: KneeMeasure | null
      /** The cut with most sessions, for errors if they can be tested. The data rule out more than `ratio.high`. */
      cut: CutTest
    }
  /** `sessionCount` can reach `neededCount` where all events lie on one side of every cut. */
  | { kind: 'not-enough-data'; sessionCount: number; neededCount: number }

export type KneeResult = Pick<KneeView, 'sessionCount' | 'bands' | 'firstRound'> & {
  finding: KneeFinding
  /** Every cut that could be tested. */
  cuts: CutTest[]
}

export type KneeResults = { overall: KneeResult; byType: (KneeResult & { sessionType: SessionType })[] }

type Counted = SessionCounts & { trace: CallTrace }

/** Looks for a context size above which sessions do worse than they themselves did below it. */
export function findKnees(traces: readonly CallTrace[]): KneeResults {
  const sessions = traces.map((trace) => ({ trace, ...countByBand(trace) }))
  const byType = SESSION_TYPES.map((sessionType) => {
    const ofType = sessions.filter(({ trace }) => trace.sessionType === sessionType)
    return { sessionType, ...viewKnee(ofType, MIN_Z_PER_TYPE) }
  })
  return { overall: viewKnee(sessions, MIN_Z_OVERALL), byType }
}

function viewKnee(sessions: Counted[], minZ: number): KneeResult {
  const strataOf = (measure: KneeMeasure): Stratum[][] =>
    sessions.map((session) => session[measure]).filter((strata) => strata.length > 0)
  const strata = { errors: strataOf('errors'), repeatReads: strataOf('repeatReads') }
  const errors = testCuts('errors', strata.errors)
  const repeatReads = testCuts('repeatReads', strata.repeatReads)
  const cuts = [...errors.tests, ...repeatReads.tests]
  const [knee] = cuts.filter((cut) => cut.z >= minZ && cut.ratio.value >= MIN_RATIO).sort((a, b) => b.z - a.z)
  const [fullest] = (errors.tests.length > 0 ? errors : repeatReads).tests.toSorted(
    (a, b) => b.sessionCount - a.sessionCount,
  )

  let finding: KneeFinding
  if (knee) finding = { kind: 'knee', cut: knee }
  else if (fullest) {
    const testedUpToTokens = Math.max(...cuts.map((cut) => cut.cutTokens))
    const untestedMeasure =
      KNEE_MEASURES.find((measure) => !cuts.some((cut) => cut.measure === measure)) ?? null
    finding = { kind: 'none', testedUpToTokens, untestedMeasure, cut: fullest }
  } else {
    const sessionCount = Math.max(errors.sessionCount, repeatReads.sessionCount)
    finding = { kind: 'not-enough-data', sessionCount, neededCount: MIN_SESSIONS }
  }
  return {
    sessionCount: sessions.length,
    finding,
    cuts,
    bands: { errors: chartBands(strata.errors), repeatReads: chartBands(strata.repeatReads) },
    firstRound: findUsualFirstRound(sessions),
  }
}

function findUsualFirstRound(sessions: Counted[]): KneeResult['firstRound'] {
  const rounds = sessions
    .flatMap(({ trace }) => trace.rounds[0] ?? [])
    .filter((round) => !round.isInherited && round.contextBeforeTokens > 0)
  if (rounds.length < MIN_SESSIONS_FOR_FIRST_ROUND) return null
  return {
    sessionCount: rounds.length,
    medianContextTokens: median(rounds.map((round) => round.contextBeforeTokens)),
    medianCalls: median(rounds.map((round) => round.callIndex)),
  }
}
