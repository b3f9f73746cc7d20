import type { Interval } from '@tidemark/contract/v1/common'
import { clusteredMargin } from '../intervals.ts'
import type { Estimate } from './estimate.ts'
import type { MeasureRule } from './windows.ts'

/** 95% for the three measures together, by Bonferroni. */
const Z_THREE_MEASURES = 2.394
const MIN_SESSIONS = 8
const MIN_EVENTS = 10
const MIN_EFFECT_PER_100 = 1
const FEW_EVENTS_AFTER = 20

export type EffectVerdict =
  | { kind: 'worse' | 'better'; effectPer100: Interval; restsOnFewEvents: boolean }
  | { kind: 'no-difference'; effectPer100: Interval }
  | {
      kind: 'not-enough-data'
      lacking: 'sessions' | 'events'
      count: number
      neededCount: number
      /** Compacted sessions with a usable round, at the rate of events so far. Null if there is no telling. */
      moreSessionCount: number | null
    }

type Shortfall = Extract<EffectVerdict, { kind: 'not-enough-data' }>

export function judgeEffect(estimate: Estimate, rule: MeasureRule): EffectVerdict {
  return findShortfall(estimate) ?? judge(estimate, rule)
}

/** First minus second: `worse` means that the first group's rounds go with the worse change. */
export function judgeContrast(first: Estimate, second: Estimate, rule: MeasureRule): EffectVerdict {
  const [largestShortfall] = [first, second]
    .flatMap((estimate) => findShortfall(estimate) ?? [])
    .sort((a, b) => (b.moreSessionCount ?? Number.MAX_VALUE) - (a.moreSessionCount ?? Number.MAX_VALUE))
  if (largestShortfall) return largestShortfall
  const difference = {
    effectPer100: first.effectPer100 - second.effectPer100,
    scores: first.scores.map((score, index) => score - (second.scores[index] ?? 0)),
    sessionCount: Math.min(first.sessionCount, second.sessionCount),
    eventsAfter: Math.min(first.eventsAfter, second.eventsAfter),
  }
  return judge(difference, rule)
}

function findShortfall({ sessionCount, eventsBefore, eventsAfter }: Estimate): Shortfall | null {
  const kind = 'not-enough-data'
  const eventCount = eventsBefore + eventsAfter
  const sessionsForEvents = eventCount === 0 ? null : Math.ceil((sessionCount * MIN_EVENTS) / eventCount)
  if (sessionCount < MIN_SESSIONS) {
    const moreSessionCount = Math.max(MIN_SESSIONS, sessionsForEvents ?? 0) - sessionCount
    return { kind, lacking: 'sessions', count: sessionCount, neededCount: MIN_SESSIONS, moreSessionCount }
  }
  if (eventCount >= MIN_EVENTS) return null
  const moreSessionCount = sessionsForEvents === null ? null : sessionsForEvents - sessionCount
  return { kind, lacking: 'events', count: eventCount, neededCount: MIN_EVENTS, moreSessionCount }
}

function judge(
  { effectPer100: value, scores, sessionCount, eventsAfter }: Omit<Estimate, 'rates' | 'eventsBefore'>,
  { isMoreWorse }: MeasureRule,
): EffectVerdict {
  const squaredScoreSum = scores.reduce((sum, score) => sum + score ** 2, 0)
  const margin = clusteredMargin(Z_THREE_MEASURES, squaredScoreSum, sessionCount)
  const effectPer100 = { value, low: value - margin, high: value + margin }
  if (Math.abs(value) <= margin || Math.abs(value) < MIN_EFFECT_PER_100)
    return { kind: 'no-difference', effectPer100 }
  const isWorse = isMoreWorse ? value > 0 : value < 0
  return {
    kind: isWorse ? 'worse' : 'better',
    effectPer100,
    restsOnFewEvents: eventsAfter < FEW_EVENTS_AFTER,
  }
}
