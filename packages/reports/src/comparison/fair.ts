import {
  compareAtLandmarks,
  type GroupEffects,
  type LandmarkComparison,
  type Verdict,
  WINDOW_CALLS,
} from '@tidemark/analysis/landmark'
import type { Contrast, Effect, FairView, Measure, RoundGroup } from '@tidemark/contract/fair'
import { createMemory } from '@tidemark/store/latest-results'
import type { Store } from '@tidemark/store/open'
import { latestRevision } from '@tidemark/store/revisions'
import type { Scope } from '@tidemark/store/scope'
import { readerFor } from '@tidemark/transcripts'
import { sortBy } from '../lists.ts'
import { describeContrast, describeEarlyChange, describeMeasure, summarise } from './fair-words.ts'
import { loadSample, traceByAgent } from './sample.ts'

/** `sessionKeys` are in the order that the comparison's session indexes refer to. */
type AgentComparison = { agent: string; sessionKeys: number[]; comparison: LandmarkComparison }

const remember = createMemory<AgentComparison[]>()

function compareByAgent(store: Store, scope: Scope): AgentComparison[] {
  return remember(store, [latestRevision(store), scope], () =>
    traceByAgent(loadSample(store, scope))
      .filter(([, sessions]) => sessions.some(({ mainRoundCount }) => mainRoundCount > 0))
      .map(([agent, sessions]) => ({
        agent,
        sessionKeys: sessions.map(({ key }) => key),
        comparison: compareAtLandmarks(
          sessions.map(({ trace, isContinuation }) => ({ ...trace, isContinuation })),
        ),
      })),
  )
}

function toEffect({ measure, verdict }: { measure: Measure; verdict: Verdict }): Effect {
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
  const { overall, courses, kinds, contrasts, leftOut } = comparison
  return {
    agent,
    agentName: readerFor(agent).name,
    ...summarise(comparison),
    roundCount: overall.roundCount,
    sessionCount: overall.sessionIndexes.length,
    leftOut,
    measures: overall.measures.map((effect) => {
      // The rates of a handful of rounds would be read as a verdict.
      const isJudged = effect.verdict.kind !== 'not-enough-data'
      const course = courses.find(({ measure }) => measure === effect.measure)
      return {
        ...toEffect(effect),
        sentence: describeMeasure(comparison, effect),
        caveat: course?.earlyChange ? describeEarlyChange(effect.measure, course.earlyChange) : null,
        eventCountAfter: effect.eventsAfter,
        ratesPer100: isJudged ? effect.rates : null,
        course: isJudged && course ? course.bins : [],
      }
    }),
    kinds: kinds.map((kind) => ({ ...toSide(kind), effects: kind.measures.map(toEffect) })),
    contrasts: contrasts.map((contrast) => ({
      first: toSide(contrast.first),
      second: toSide(contrast.second),
      sentence: describeContrast(contrast),
      differences: contrast.differences.map(toEffect),
    })),
  }
}

export function viewFairly(store: Store, scope: Scope): FairView[] {
  return sortBy(compareByAgent(store, scope).map(toFairView), ({ sessionCount }) => sessionCount, 'desc')
}

/** The keys of the sessions with a judged round of this group. */
export function findJudgedSessions(store: Store, scope: Scope, wanted: RoundGroup): Set<number> {
  return new Set(
    compareByAgent(store, scope).flatMap(({ sessionKeys, comparison: { overall, kinds, contrasts } }) => {
      const groups = [overall, ...kinds, ...contrasts.flatMap(({ first, second }) => [first, second])]
      const indexes = groups.find(({ group }) => group === wanted)?.sessionIndexes ?? []
      return indexes.flatMap((index) => sessionKeys[index] ?? [])
    }),
  )
}
