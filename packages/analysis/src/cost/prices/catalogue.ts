/** The prices bundled with genai-prices, looked up by exact id. Its own matching goes by prefix, so it is not used. */
import type { ModelPrice } from '@pydantic/genai-prices'
import { LISTED_MODELS } from './listed-models.ts'
import type { Period, Rates, Tier } from './rates.ts'

/** Reversed, so that the first model with a key keeps it. */
const MODELS = new Map(
  LISTED_MODELS.toReversed().flatMap((model) => model.keys.map((key) => [key, model] as const)),
)

export function cataloguePeriods(key: string): Period[] | undefined {
  const model = MODELS.get(key)
  if (!model) return undefined
  const dated = Array.isArray(model.prices) ? model.prices : [{ prices: model.prices }]
  return dated.map(({ constraint, prices }) => ({
    fromMs: constraint?.type === 'start_date' ? Date.parse(constraint.start_date) : -Infinity,
    tiers: tiersOf(prices),
  }))
}

export function catalogueWindowTokens(key: string): number | undefined {
  return MODELS.get(key)?.context_window
}

/** The library dates its priority prices from the day it checked them. As a ratio, they serve earlier requests too. */
export function catalogueFastMultiplier(key: string): number | undefined {
  const variant = MODELS.get(key)?.price_variants?.findLast(({ when }) => when.service_tier === 'priority')
  const fast = variant && ratesAbove(variant.prices, -Infinity)
  const standard = cataloguePeriods(key)?.at(-1)?.tiers[0]?.rates
  return fast && standard ? fast.inputUsdPerMtok / standard.inputUsdPerMtok : undefined
}

/** Empty for a model that is listed without token prices. */
function tiersOf(prices: ModelPrice): Tier[] {
  const starts = Object.values(prices).flatMap((price) =>
    typeof price === 'object' ? price.tiers.map((tier) => tier.start) : [],
  )
  return [-Infinity, ...new Set(starts.sort((a, b) => a - b))].flatMap((aboveTokens) => {
    const rates = ratesAbove(prices, aboveTokens)
    return rates ? [{ aboveTokens, rates }] : []
  })
}

function ratesAbove(prices: ModelPrice, aboveTokens: number): Rates | null {
  const rate = (name: string): number | undefined => {
    const price = prices[name]
    if (typeof price !== 'object') return price
    return price.tiers.findLast((tier) => tier.start <= aboveTokens)?.price ?? price.base
  }
  const input = rate('input_mtok')
  const output = rate('output_mtok')
  if (input === undefined || output === undefined) return null
  // A provider that lists no cache rate bills those tokens as ordinary input.
  const cacheWrite = rate('cache_write_mtok') ?? input
  return {
    inputUsdPerMtok: input,
    outputUsdPerMtok: output,
    cacheReadUsdPerMtok: rate('cache_read_mtok') ?? input,
    cacheWrite5mUsdPerMtok: cacheWrite,
    cacheWrite1hUsdPerMtok: rate('cache_write_1h_mtok') ?? cacheWrite,
  }
}
