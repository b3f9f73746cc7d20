import {
  compareAtLandmarks,
  type EffectVerdict,
  type GroupEffects,
  type LandmarkComparison,
  WINDOW_CALLS,
} from '@tidemark/analysis/compare'
import type { RoundGroup } from '@tidemark/contract/pages/enums'
import type { Contrast, Effect, FairView } from '@tidemark/contract/pages/fair'
import type { Measure } from '@tidemark/contract/v1/enums'
import type { Store } from '@tidemark/store/database'
import type { Scope } from '@tidemark/store/queries'
import { readerFor } from '@tidemark/transcripts'
import { sortBy } from '../lists.ts'
import {
  describeChanges,
  describeContrast,
  describeEarlyChange,
  describeMeasure,
  findVerdict,
} from './fair-words.ts'
import { loadSample, traceByAgent } from './sample.ts'
import { describeShortfall } from './shortfall-words.ts'

/** `sessionKeys` are in the order that the comparison's session indexes refer to. */
type AgentComparison = { agent: string; sessionKeys: number[]; comparison: LandmarkComparison }

function compareByAgent(store: Store, scope: Scope): AgentComparison[] {
  return traceByAgent(loadSample(store, scope))
    .filter(([, sessions]) => sessions.some(({ mainRoundCount }) => mainRoundCount > 0))
    .map(([agent, sessions]) => ({
      agent,
      sessionKeys: sessions.map(({ key }) => key),
      comparison: compareAtLandmarks(
        sessions.map(({ trace, isContinuation }) => ({ ...trace, isContinuation })),
      ),
    }))
}

function toEffect({ measure, verdict }: { measure: Measure; verdict: EffectVerdict }): Effect {
  const per100 = 'effectPer100' in verdict ? verdict.effectPer100 : null
  const scale = WINDOW_CALLS / 100
  return {
    measure,
    verdict: verdict.kind,
    effectPer100: per100,
    perRound: per100 && { value: per100.value * scale, low: per100.low * scale, high: per100.high * scale },
    restsOnFewEvents: 'restsOnFewEvents' in verdict && verdict.restsOnFewEvents,
  }
}

function toSide({ group, roundCount, sessionIndexes }: GroupEffects): Contrast['first'] {
  return { group, roundCount, sessionCount: sessionIndexes.length }
}

function toFairView({ agent, comparison }: AgentComparison): FairView {
  const { overall, courses, contrasts, leftOut } = comparison
  const measures = overall.measures.map((found) => {
    const effect = toEffect(found)
    const { earlyChange, plainCounts = null } =
      courses.find(({ measure }) => measure === effect.measure) ?? {}
    return {
      ...effect,
      sentence: describeMeasure(effect, found.eventsAfter, plainCounts),
      caveat: earlyChange ? describeEarlyChange(effect.measure, earlyChange) : null,
      // The controls of a handful of rounds would make their rates read as a verdict.
      ratesPer100: effect.perRound && found.rates,
    }
  })
  const isJudged = measures.some(({ perRound }) => perRound !== null)
  return {
    agent,
    agentName: readerFor(agent).name,
    verdict: findVerdict(measures),
    sentence: isJudged ? `You see ${describeChanges(measures)}.` : describeShortfall(comparison),
    isJudged,
    roundCount: overall.roundCount,
    sessionCount: overall.sessionIndexes.length,
    leftOut,
    measures,
    contrasts: contrasts.map(({ first, second, differences }) => ({
      first: toSide(first),
      second: toSide(second),
      sentence: describeContrast(first.group, differences.map(toEffect)),
    })),
  }
}

/** Those that could be judged come first, and within each kind those with most sessions to go by. */
export function viewFairly(store: Store, scope: Scope): FairView[] {
  const byUse = sortBy(compareByAgent(store, scope), ({ comparison }) => comparison.compactedCount, 'desc')
  return sortBy(byUse.map(toFairView), ({ isJudged, sessionCount }) => (isJudged ? sessionCount : 0), 'desc')
}

/** The keys of the sessions with a judged round of this group. */
export function findJudgedSessions(store: Store, scope: Scope, wanted: RoundGroup): Set<number> {
  return new Set(
    compareByAgent(store, scope).flatMap(({ sessionKeys, comparison: { overall, contrasts } }) => {
      const groups = [overall, ...contrasts.flatMap(({ first, second }) => [first, second])]
      const indexes = groups.find(({ group }) => group === wanted)?.sessionIndexes ?? []
      return indexes.flatMap((index) => sessionKeys[index] ?? [])
    }),
  )
}
