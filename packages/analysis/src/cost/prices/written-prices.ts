import type { Period, Rates } from './rates.ts'

/** Rates as a person writes them, in US dollars per million tokens. */
export type WrittenRates = {
  input: number
  output: number
  cacheRead?: number
  cacheWrite5m?: number
  cacheWrite1h?: number
}

export type WrittenTier = WrittenRates & { aboveTokens: number }

type UserPrice = WrittenRates & { longContext?: WrittenTier; fastMultiplier?: number }

/** By model id: its price, or the id of the model that it costs the same as. */
export type UserPrices = Record<string, UserPrice | string>

/** One period that covers all dates. */
export function undatedPeriods(base: WrittenRates, higherTiers: WrittenTier[] = []): Period[] {
  const tiers = [{ ...base, aboveTokens: -Infinity }, ...higherTiers].map((tier) => ({
    aboveTokens: tier.aboveTokens,
    rates: completeRates(tier),
  }))
  return [{ fromMs: -Infinity, tiers }]
}

/** Cache rates that are left out follow Anthropic's usual ratios to the input rate. */
function completeRates({ input, output, cacheRead, cacheWrite5m, cacheWrite1h }: WrittenRates): Rates {
  return {
    inputUsdPerMtok: input,
    outputUsdPerMtok: output,
    cacheReadUsdPerMtok: cacheRead ?? input / 10,
    cacheWrite5mUsdPerMtok: cacheWrite5m ?? input * 1.25,
    cacheWrite1hUsdPerMtok: cacheWrite1h ?? input * 2,
  }
}
