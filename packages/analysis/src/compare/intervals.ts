import type { Interval } from '@tidemark/contract/v1/common'
import { sum } from 'simple-statistics'
import { sumOf } from '../lists.ts'

export const Z_95 = 1.959964

/** The Wilson 95% interval, which keeps its width at shares of 0 and 1. */
export function wilsonInterval(share: number, total: number): Interval {
  const pull = Z_95 ** 2 / total
  const centre = (share + pull / 2) / (1 + pull)
  const margin = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4) / (1 + pull)
  return { value: share, low: share === 0 ? 0 : centre - margin, high: share === 1 ? 1 : centre + margin }
}

/**
 * The weighted mean of several shares, with a Wilson interval at Kish's effective sample size. Combining one
 * interval per share instead covers as little as 85% when each share rests on a few sessions.
 */
export function weightedShare(parts: readonly { count: number; total: number; weight: number }[]): Interval {
  const totalWeight = sum(parts.map((part) => part.weight))
  const share = sum(parts.map(({ count, total, weight }) => weight * (count / total))) / totalWeight
  const effectiveTotal = totalWeight ** 2 / sum(parts.map(({ total, weight }) => weight ** 2 / total))
  return wilsonInterval(share, effectiveTotal)
}

/** First minus second, with Newcombe's interval. */
export function shareGap(first: Interval, second: Interval): Interval {
  const value = first.value - second.value
  return {
    value,
    low: value - Math.hypot(first.value - first.low, second.high - second.value),
    high: value + Math.hypot(first.high - first.value, second.value - second.low),
  }
}

/**
 * Half the width of an interval whose standard error comes from one score per session. `z` is the normal
 * quantile; it is widened to Student's t by the first terms of the Cornish-Fisher series.
 */
export function clusteredMargin(z: number, squaredScoreSum: number, sessionCount: number): number {
  const freedom = sessionCount - 1
  const t = z + (z ** 3 + z) / (4 * freedom) + (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * freedom ** 2)
  return t * Math.sqrt((squaredScoreSum * sessionCount) / freedom)
}

const MIN_CLUSTER_COUNT = 3

/** A pooled share whose cases hang together within each session. Null with too few sessions to tell its spread. */
export function clusteredShare(sessions: readonly { count: number; total: number }[]): Interval | null {
  const counted = sessions.filter(({ total }) => total > 0)
  if (counted.length < MIN_CLUSTER_COUNT) return null
  const total = sumOf(counted, (session) => session.total)
  const value = sumOf(counted, ({ count }) => count) / total
  const squaredScoreSum = sumOf(counted, (session) => ((session.count - value * session.total) / total) ** 2)
  const margin = clusteredMargin(Z_95, squaredScoreSum, counted.length)
  // Sessions that all agree give no margin, but are no surer than as many independent cases.
  const { low, high } = wilsonInterval(value, total)
  return {
    value,
    low: Math.max(0, Math.min(low, value - margin)),
    high: Math.min(1, Math.max(high, value + margin)),
  }
}
