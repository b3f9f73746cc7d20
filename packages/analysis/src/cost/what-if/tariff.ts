import { TIER_BREAKPOINTS_TOKENS } from '../../sessions/index.ts'
import type { Cache } from '../cache.ts'
import type { Rates } from '../prices/index.ts'

/** The price of one token, in a request whose context is larger than `aboveTokens`. */
type Tier = { aboveTokens: number; readUsd: number; writeUsd: number; outputUsd: number }

/** One model's prices with one kind of cache, smallest tier first. */
export type Tariff = [Tier, ...Tier[]]

function toTier(aboveTokens: number, rates: Rates, cache: Cache): Tier {
  const [read, write] = {
    none: [rates.inputUsdPerMtok, rates.inputUsdPerMtok] as const,
    implicit: [rates.cacheReadUsdPerMtok, rates.inputUsdPerMtok] as const,
    'five-minutes': [rates.cacheReadUsdPerMtok, rates.cacheWrite5mUsdPerMtok] as const,
    'one-hour': [rates.cacheReadUsdPerMtok, rates.cacheWrite1hUsdPerMtok] as const,
  }[cache]
  return { aboveTokens, readUsd: read / 1e6, writeUsd: write / 1e6, outputUsd: rates.outputUsdPerMtok / 1e6 }
}

/** Null for a model without a price. */
export function toTariff(ratesAt: (contextTokens: number) => Rates | null, cache: Cache): Tariff | null {
  let previous = ratesAt(0)
  if (!previous) return null
  const tariff: Tariff = [toTier(0, previous, cache)]
  for (const aboveTokens of TIER_BREAKPOINTS_TOKENS) {
    const rates = ratesAt(aboveTokens + 1)
    if (rates && rates !== previous) tariff.push(toTier(aboveTokens, rates, cache))
    previous = rates
  }
  return tariff
}

/** One call, which finds `cachedTokens` of its context in the cache and writes the rest. */
export function callUsd(
  tariff: Tariff,
  contextTokens: number,
  cachedTokens: number,
  outputTokens = 0,
): number {
  let tier = tariff[0]
  // A plain loop, since a replay comes here millions of times.
  for (let index = 1; index < tariff.length; index++) {
    const higher = tariff[index]
    if (higher && contextTokens > higher.aboveTokens) tier = higher
  }
  const readTokens = Math.min(cachedTokens, contextTokens)
  return (
    readTokens * tier.readUsd + (contextTokens - readTokens) * tier.writeUsd + outputTokens * tier.outputUsd
  )
}
