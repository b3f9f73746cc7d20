/** A session's recorded growth, run again under other rules for when to compact. */

import type { Growth, Leg } from './growth.ts'
import type { RoundHabits } from './habits.ts'
import { ImaginedLane } from './imagined-lane.ts'
import type { Tariff } from './tariff.ts'

/** The price of one leg. A leg that is not counted still moves the context. */
type LegPrice = { tariff: Tariff; isCounted: boolean }

export type PricedGrowth = { growth: Growth; prices: LegPrice[] }

export type Rules = {
  thresholdAt: (leg: Leg) => number
  compactsBeforeBreak?: (contextTokens: number, roundsSoFar: number) => boolean
}

/** `today` is what the agent would do by itself if the session ran again, with its settings as they now are. */
export type SessionToday = PricedGrowth & { today: Rules }

export type Replayed = {
  costUsd: number
  sentTokens: number
  roundCount: number
  /** This count and the peak cover the whole session, whether its legs are counted or not. */
  wholeRoundCount: number
  peak: { tokens: number; model: string | null }
}

export function replay(
  { growth, prices }: PricedGrowth,
  habits: RoundHabits,
  { thresholdAt, compactsBeforeBreak }: Rules,
): Replayed {
  const lane = new ImaginedLane(growth.baselineTokens, habits)
  const peak: Replayed['peak'] = { tokens: 0, model: null }
  const total = { costUsd: 0, sentTokens: 0, roundCount: 0, wholeRoundCount: 0, peak }
  for (const [legIndex, leg] of growth.legs.entries()) {
    const price = prices[legIndex]
    if (!price) break
    lane.costUsd = lane.sentTokens = lane.roundCount = 0
    const couldCompact = leg.isAfterBreak && lane.hasReached(0)
    if (couldCompact && compactsBeforeBreak?.(lane.contextTokens, total.wholeRoundCount))
      lane.compact(price.tariff)
    if (leg.cachedTokens !== undefined && !leg.isMissAfterRound) lane.cachedTokens = leg.cachedTokens
    const thresholdTokens = thresholdAt(leg)
    let isFirst = true
    for (const tokens of leg.growthTokens) {
      lane.grow(tokens)
      if (lane.contextTokens > peak.tokens) {
        peak.tokens = lane.contextTokens
        peak.model = leg.model
      }
      if (lane.hasReached(isFirst && leg.isAfterFixedRound ? 0 : thresholdTokens)) lane.compact(price.tariff)
      if (isFirst && leg.isMissAfterRound) lane.cachedTokens = leg.cachedTokens ?? 0
      lane.send(price.tariff)
      isFirst = false
    }
    total.wholeRoundCount += lane.roundCount
    if (!price.isCounted) continue
    total.costUsd += lane.costUsd
    total.sentTokens += lane.sentTokens
    total.roundCount += lane.roundCount
  }
  return total
}
