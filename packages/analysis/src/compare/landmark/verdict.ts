import type { Effect } from '@tidemark/contract/pages/fair'
import { clusteredMargin } from '../intervals.ts'
import type { Estimate } from './estimate.ts'
import { type MeasureRule, WINDOW_CALLS } from './windows.ts'

/** 95% for the three measures together, by Bonferroni. */
const Z_THREE_MEASURES = 2.394
const MIN_SESSIONS = 8
const MIN_EVENTS = 10
const MIN_EFFECT_PER_100 = 1
const FEW_EVENTS_AFTER = 20

/**
 * How many more sessions with a usable round a verdict takes, at the rate of events so far. It is 0 when there are
 * enough, and null if there is no telling.
 */
export function countMissingSessions({ sessionCount, eventsBefore, eventsAfter }: Estimate): number | null {
  const eventCount = eventsBefore + eventsAfter
  if (eventCount === 0) return sessionCount < MIN_SESSIONS ? MIN_SESSIONS - sessionCount : null
  const sessionsForEvents = Math.ceil((sessionCount * MIN_EVENTS) / eventCount)
  return Math.max(MIN_SESSIONS, sessionsForEvents, sessionCount) - sessionCount
}

const isEnough = (estimate: Estimate): boolean => countMissingSessions(estimate) === 0

function leaveUnjudged({ measure }: MeasureRule): Effect {
  return { measure, verdict: 'not-enough-data', effectPer100: null, perRound: null, restsOnFewEvents: false }
}

export function judgeEffect(estimate: Estimate, rule: MeasureRule): Effect {
  return isEnough(estimate) ? judge(estimate, rule) : leaveUnjudged(rule)
}

/** First minus second: `worse` means that the first group's rounds go with the worse change. */
export function judgeContrast(first: Estimate, second: Estimate, rule: MeasureRule): Effect {
  if (!isEnough(first) || !isEnough(second)) return leaveUnjudged(rule)
  const difference = {
    effectPer100: first.effectPer100 - second.effectPer100,
    scores: first.scores.map((score, index) => score - (second.scores[index] ?? 0)),
    sessionCount: Math.min(first.sessionCount, second.sessionCount),
    eventsAfter: Math.min(first.eventsAfter, second.eventsAfter),
  }
  return judge(difference, rule)
}

function judge(
  { effectPer100: value, scores, sessionCount, eventsAfter }: Omit<Estimate, 'rates' | 'eventsBefore'>,
  { measure, isMoreWorse }: MeasureRule,
): Effect {
  const squaredScoreSum = scores.reduce((sum, score) => sum + score ** 2, 0)
  const margin = clusteredMargin(Z_THREE_MEASURES, squaredScoreSum, sessionCount)
  const [low, high, scale] = [value - margin, value + margin, WINDOW_CALLS / 100]
  const isLevel = Math.abs(value) <= margin || Math.abs(value) < MIN_EFFECT_PER_100
  const isWorse = isMoreWorse ? value > 0 : value < 0
  return {
    measure,
    verdict: isLevel ? 'no-difference' : isWorse ? 'worse' : 'better',
    effectPer100: { value, low, high },
    perRound: { value: value * scale, low: low * scale, high: high * scale },
    restsOnFewEvents: !isLevel && eventsAfter < FEW_EVENTS_AFTER,
  }
}
