/** What each way forward would cost, by the same forecast as the session's page. */
import { callUsd, forecastCosts } from '@tidemark/analysis/cost'
import type { ChoiceOption } from '@tidemark/contract/pages/enums'
import type { PersonalFigures } from './figures.ts'
import type { Measures } from './measures.ts'
import type { Work } from './work.ts'

export const PRICED_REQUESTS = 50

export type Prices = {
  /** Over the next `PRICED_REQUESTS` requests. */
  optionsUsd: Record<ChoiceOption, number>
  /** Of sending the context once with nothing cached, and of a fresh session's first request. */
  coldUsd: number
  freshUsd: number
}

/** Null without a price for the model. */
export function priceOptions(
  work: Work,
  measures: Measures,
  figures: PersonalFigures,
  nowMs: number,
): Prices | null {
  const { contextTokens, baselineTokens, ceilingTokens, coldAtMs } = measures
  const tariffs = figures.models[work.model ?? '']?.tariffs[work.priceOption ?? 'standard']
  const tariff = work.isFast ? undefined : tariffs?.[work.cache]
  if (!tariff || contextTokens === null) return null
  const { habits, growthTokens } = figures
  const isWarm = coldAtMs !== null && nowMs < coldAtMs
  const thresholdTokens = ceilingTokens ?? Infinity
  const situation = { contextTokens, isWarm, baselineTokens, growthTokens, thresholdTokens, habits, tariff }
  const usd = (option: ChoiceOption): number => forecastCosts(situation, option, PRICED_REQUESTS).at(-1) ?? 0
  return {
    optionsUsd: { continue: usd('continue'), compact: usd('compact'), fresh: usd('fresh') },
    coldUsd: callUsd(tariff, contextTokens, 0),
    freshUsd: callUsd(tariff, baselineTokens, 0),
  }
}
