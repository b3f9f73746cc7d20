/** Continue, compact or start fresh: a pure function of plain values. */

import type { ChoiceOption } from '@tidemark/contract/pages/enums'
import type { Forecast, Outlook } from '@tidemark/contract/pages/what-if'
import { mean, quantile } from 'simple-statistics'
import type { RoundHabits } from './habits.ts'
import { ImaginedLane } from './imagined-lane.ts'
import type { Tariff } from './tariff.ts'

export type Situation = {
  contextTokens: number
  isWarm: boolean
  /** What a new session would start with. */
  baselineTokens: number
  /** What each request adds. */
  growthTokens: number
  /** Where a round runs, by itself or because the window is full; Infinity for never. */
  thresholdTokens: number
  habits: RoundHabits
  tariff: Tariff
}

/** A fresh start is taken to need a handoff note of this size, and twice a round's re-reading. Neither is measured. */
const NOTE_TOKENS = 2000
const FRESH_REREAD_FACTOR = 2

export function forecastCosts(situation: Situation, option: ChoiceOption, requestCount: number): number[] {
  const { contextTokens, baselineTokens, habits, tariff } = situation
  const lane = new ImaginedLane(Math.min(baselineTokens, contextTokens), habits)
  lane.restart(contextTokens)
  if (situation.isWarm) lane.cachedTokens = contextTokens
  if (option === 'compact') lane.compact(tariff)
  if (option === 'fresh') {
    lane.send(tariff, 0, NOTE_TOKENS)
    lane.restart(baselineTokens + NOTE_TOKENS + FRESH_REREAD_FACTOR * habits.rereadTokens)
  }
  const costsUsd = [lane.costUsd]
  while (costsUsd.length <= requestCount) {
    lane.grow(situation.growthTokens)
    if (lane.hasReached(situation.thresholdTokens)) lane.compact(tariff)
    lane.send(tariff)
    costsUsd.push(lane.costUsd)
  }
  return costsUsd
}

function summarise(costsUsd: number[], continuingUsd: number[], remaining: number[] | null): Forecast {
  const isCheaper = (count: number): boolean => (costsUsd[count] ?? 0) < (continuingUsd[count] ?? 0)
  const crossover = costsUsd.findIndex((_, count) => isCheaper(count))
  const likelyUsd = remaining?.map((count) => costsUsd[count] ?? 0) ?? []
  return {
    costsUsd,
    crossoverRequests: crossover === -1 ? null : crossover,
    expected: remaining && {
      meanUsd: mean(likelyUsd),
      lowUsd: quantile(likelyUsd, 0.1),
      highUsd: quantile(likelyUsd, 0.9),
      cheaperShare: remaining.filter(isCheaper).length / remaining.length,
    },
  }
}

/** `remaining` is from `estimateRemaining`. Costs are forecast for `horizonRequests`, or as far as it reaches. */
export function choose(situation: Situation, remaining: number[] | null, horizonRequests: number): Outlook {
  const requestCount = Math.max(horizonRequests, ...(remaining ?? []))
  const continuingUsd = forecastCosts(situation, 'continue', requestCount)
  const forecast = (option: ChoiceOption): Forecast =>
    summarise(forecastCosts(situation, option, requestCount), continuingUsd, remaining)
  const forecasts = { continue: forecast('continue'), compact: forecast('compact'), fresh: forecast('fresh') }
  return { forecasts }
}

const MIN_SESSIONS = 40
const QUANTILE_COUNT = 20

/**
 * Equally likely numbers of requests still to come, in rising order, for a session that has made `requestCount`.
 * `lengths` are the request counts of finished sessions. Null when there are too few of them.
 */
export function estimateRemaining(lengths: readonly number[], requestCount: number): number[] | null {
  const sorted = lengths.toSorted((a, b) => a - b)
  // Past this length too few sessions are left to judge by, so the longest ones stand in.
  const longLength = sorted.at(-MIN_SESSIONS)
  if (longLength === undefined) return null
  const reached = Math.min(requestCount, longLength)
  const remaining = sorted.filter((length) => length >= reached).map((length) => length - reached)
  return Array.from(
    { length: QUANTILE_COUNT },
    (_, index) => remaining[Math.floor(((index + 0.5) / QUANTILE_COUNT) * remaining.length)] ?? 0,
  )
}
