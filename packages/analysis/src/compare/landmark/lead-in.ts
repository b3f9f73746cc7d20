import type { Effect } from '@tidemark/contract/pages/fair'
import { type EventRates, prepareEstimator } from './estimate.ts'
import type { Matching } from './matching.ts'
import { EventCounter, type MeasureRule } from './windows.ts'

/** The share of the effect that must show before the round. */
const MIN_SHARE = 0.5

/** The calls between the before-window and the round. */
export type LeadIn = { callCount: number; roundsPer100: number; expectedPer100: number }

/** Null unless much of a difference is already there in the calls that the before-window skips. */
export function findEarlyChange(
  matching: Matching,
  rule: MeasureRule,
  rates: EventRates | null,
  { verdict, effectPer100 }: Effect,
): LeadIn | null {
  if (rule.lagCalls === 0 || !effectPer100 || verdict === 'no-difference') return null
  const skippedCalls = new EventCounter(matching.flags, { ...rule, lagCalls: 0 }, rule.lagCalls)
  const skipped = prepareEstimator(matching, skippedCalls)(() => true).rates
  if (!rates || !skipped) return null
  const roundsPer100 = skipped.roundsBefore
  const expectedPer100 = Math.max(0, rates.roundsBefore + skipped.controlsBefore - rates.controlsBefore)
  const share = (roundsPer100 - expectedPer100) / effectPer100.value
  return share >= MIN_SHARE ? { callCount: rule.lagCalls, roundsPer100, expectedPer100 } : null
}
