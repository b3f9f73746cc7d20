import type { CourseBin } from './course.ts'
import type { EventRates } from './estimate.ts'
import type { EffectVerdict } from './verdict.ts'
import type { MeasureRule } from './windows.ts'

/** Of the effect. */
const MIN_SHARE = 0.5

/** The calls between the before-window and the round. */
export type LeadIn = { callCount: number; roundsPer100: number; expectedPer100: number }

/** Null unless much of a difference is already there in the calls that the before-window skips. */
export function findEarlyChange(
  { rates, verdict }: { rates: EventRates | null; verdict: EffectVerdict },
  course: readonly CourseBin[],
  { lagCalls }: MeasureRule,
): LeadIn | null {
  const bins = course.filter(({ fromCall }) => fromCall >= -lagCalls && fromCall < 0)
  if (!rates || bins.length === 0 || (verdict.kind !== 'worse' && verdict.kind !== 'better')) return null
  const meanOf = (series: 'roundsPer100' | 'controlsPer100'): number =>
    bins.reduce((sum, bin) => sum + bin[series], 0) / bins.length
  const roundsPer100 = meanOf('roundsPer100')
  const expectedPer100 = Math.max(0, rates.roundsBefore + meanOf('controlsPer100') - rates.controlsBefore)
  const share = (roundsPer100 - expectedPer100) / verdict.effectPer100.value
  return share >= MIN_SHARE ? { callCount: lagCalls, roundsPer100, expectedPer100 } : null
}
