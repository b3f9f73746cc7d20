/** US dollars per million tokens. */
export type Rates = {
  inputUsdPerMtok: number
  outputUsdPerMtok: number
  cacheReadUsdPerMtok: number
  cacheWrite5mUsdPerMtok: number
  cacheWrite1hUsdPerMtok: number
}

/** A request whose context is larger than `aboveTokens` is billed at these rates for all of its tokens. */
export type Tier = { aboveTokens: number; rates: Rates }

/** The prices in force from a moment on, smallest tier first. */
export type Period = { fromMs: number; tiers: Tier[] }

export function scalePeriods(periods: Period[], multiplier: number): Period[] {
  return periods.map(({ fromMs, tiers }) => ({
    fromMs,
    tiers: tiers.map(({ aboveTokens, rates }) => ({ aboveTokens, rates: scaleRates(rates, multiplier) })),
  }))
}

function scaleRates(rates: Rates, multiplier: number): Rates {
  return {
    inputUsdPerMtok: rates.inputUsdPerMtok * multiplier,
    outputUsdPerMtok: rates.outputUsdPerMtok * multiplier,
    cacheReadUsdPerMtok: rates.cacheReadUsdPerMtok * multiplier,
    cacheWrite5mUsdPerMtok: rates.cacheWrite5mUsdPerMtok * multiplier,
    cacheWrite1hUsdPerMtok: rates.cacheWrite1hUsdPerMtok * multiplier,
  }
}
