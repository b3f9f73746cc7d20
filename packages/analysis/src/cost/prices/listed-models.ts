/** What Tidemark uses of genai-prices. The build replaces this file with the JSON of `LISTED_MODELS`. */
import { findProvider, type MatchLogic } from '@pydantic/genai-prices'
import { modelKey } from './model-id.ts'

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

function exactIds(match: MatchLogic): string[] {
  if ('or' in match) return match.or.flatMap(exactIds)
  return 'equals' in match ? [match.equals] : []
}

export const LISTED_MODELS = PROVIDER_IDS.flatMap(
  (providerId) => findProvider({ providerId })?.models ?? [],
).map(({ id, match, prices, price_variants, context_window }) => ({
  keys: [id, ...exactIds(match)].map(modelKey),
  prices,
  price_variants,
  context_window,
}))
