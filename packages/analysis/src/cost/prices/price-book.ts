import type { Charge, Usage } from '@tidemark/transcripts/events'
import { cataloguePeriods, catalogueWindowTokens } from './catalogue.ts'
import { LISTED_MODELS } from './listed-models.ts'
import { modelKey, parseModelId } from './model-id.ts'
import type { Rates } from './rates.ts'
import { overridesOf, resolveSchedule, type Schedule, scaleSchedule } from './resolve.ts'
import { FAST_MULTIPLIERS, optionMultiplier, PRICES_CHECKED_AT_MS, SUPPLEMENT } from './supplement.ts'
import type { UserPrices } from './written-prices.ts'

/** Null always means unpriced, never free. */
export type PriceBook = {
  ratesFor: (call: Omit<Charge, 'usage'>, atMs: number | null) => Rates | null
  costUsd: (charge: Charge, atMs: number | null) => number | null
  /** Every price in the book as text, by which the index tells that its dollars are out of date. */
  describe: () => string
}

/** The window that the model's maker lists. */
export function listedWindowTokens(model: string | null): number | null {
  return catalogueWindowTokens(parseModelId(model ?? '').key) ?? null
}

/** A listed model's id without what a gateway or an account wrapped around it. Null for a model that no list has. */
export function publicModelId(model: string): string | null {
  const { key, snapshotKey } = parseModelId(model)
  if (!SUPPLEMENT.has(key) && !cataloguePeriods(key) && !cataloguePeriods(snapshotKey)) return null
  return modelKey(model) === snapshotKey && /^[\w.-]+$/.test(model) ? model : snapshotKey
}

export function createPriceBook(userPrices: UserPrices): PriceBook {
  const overrides = overridesOf(userPrices)
  const schedules = new Map<string, Schedule>()

  const ratesFor: PriceBook['ratesFor'] = ({ model, isFast, priceOption, contextTokens }, atMs) => {
    if (model === null) return null
    const key = priceOption ? `${priceOption}\n${model}` : model
    let schedule = schedules.get(key)
    if (!schedule) {
      schedule = resolveSchedule(model, overrides)
      if (priceOption) schedule = scaleSchedule(schedule, optionMultiplier(priceOption, model))
      schedules.set(key, schedule)
    }
    const pricedAtMs = atMs ?? PRICES_CHECKED_AT_MS
    const period = (isFast ? schedule.fast : schedule.standard).findLast(({ fromMs }) => pricedAtMs >= fromMs)
    return period?.tiers.findLast(({ aboveTokens }) => contextTokens > aboveTokens)?.rates ?? null
  }

  const costUsd: PriceBook['costUsd'] = (charge, atMs) => {
    const { usage } = charge
    if (usage.inputTokens + usage.outputTokens + usage.cacheReadTokens + usage.cacheWriteTokens === 0)
      return 0
    const rates = ratesFor(charge, atMs)
    return rates && calculateCostUsd(usage, rates)
  }

  const describe = (): string =>
    JSON.stringify([userPrices, PRICES_CHECKED_AT_MS, [...SUPPLEMENT], [...FAST_MULTIPLIERS], LISTED_MODELS])

  return { ratesFor, costUsd, describe }
}

function calculateCostUsd(usage: Usage, rates: Rates): number {
  const write1hTokens = Math.min(usage.cacheWrite1hTokens, usage.cacheWriteTokens)
  const microUsd =
    usage.inputTokens * rates.inputUsdPerMtok +
    usage.outputTokens * rates.outputUsdPerMtok +
    usage.cacheReadTokens * rates.cacheReadUsdPerMtok +
    (usage.cacheWriteTokens - write1hTokens) * rates.cacheWrite5mUsdPerMtok +
    write1hTokens * rates.cacheWrite1hUsdPerMtok
  return microUsd / 1e6
}
