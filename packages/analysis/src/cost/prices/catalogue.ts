/** The prices bundled with genai-prices, looked up by exact id. Its own matching goes by prefix, so it is not used. */
import { findProvider, type MatchLogic, type ModelInfo, type ModelPrice } from '@pydantic/genai-prices'
import { modelKey } from './model-id.ts'
import type { Period, Rates, Tier } from './rates.ts'

/** A model's maker comes before a reseller of it. DeepSeek is left out: its prices change with the time of day. */
export const PROVIDER_IDS = [
  'anthropic',
  'openai',
  'google',
  'moonshotai',
  'zai',
  'minimax',
  'mistral',
  'github-copilot',
]

let modelsByKey: Map<string, ModelInfo> | undefined

function findModel(key: string): ModelInfo | undefined {
  modelsByKey ??= indexModels()
  return modelsByKey.get(key)
}

export function cataloguePeriods(key: string): Period[] | undefined {
  const model = findModel(key)
  if (!model) return undefined
  const dated = Array.isArray(model.prices) ? model.prices : [{ prices: model.prices }]
  return dated.map(({ constraint, prices }) => ({
    fromMs: constraint?.type === 'start_date' ? Date.parse(constraint.start_date) : -Infinity,
    tiers: tiersOf(prices),
  }))
}

export function catalogueWindowTokens(key: string): number | undefined {
  return findModel(key)?.context_window
}

/** The library dates its priority prices from the day it checked them. As a ratio, they serve earlier requests too. */
export function catalogueFastMultiplier(key: string): number | undefined {
  const variant = findModel(key)?.price_variants?.findLast(({ when }) => when.service_tier === 'priority')
  const fast = variant && ratesAbove(variant.prices, -Infinity)
  const standard = cataloguePeriods(key)?.at(-1)?.tiers[0]?.rates
  return fast && standard ? fast.inputUsdPerMtok / standard.inputUsdPerMtok : undefined
}

function indexModels(): Map<string, ModelInfo> {
  const index = new Map<string, ModelInfo>()
  for (const model of PROVIDER_IDS.flatMap((providerId) => findProvider({ providerId })?.models ?? [])) {
    for (const key of [model.id, ...exactIds(model.match)].map(modelKey)) {
      if (!index.has(key)) index.set(key, model)
    }
  }
  return index
}

function exactIds(match: MatchLogic): string[] {
  if ('or' in match) return match.or.flatMap(exactIds)
  return 'equals' in match ? [match.equals] : []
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
