/** What genai-prices lacks. An entry here wins over the library's. Keys are in `modelKey` spelling. */
import type { PriceOption } from '@tidemark/transcripts/events'
import { isModelAtLeast } from './model-id.ts'
import type { Period } from './rates.ts'
import { undatedPeriods, type WrittenRates } from './written-prices.ts'

/** A request with no recorded time is priced as on this day. */
export const PRICES_CHECKED_AT_MS = Date.parse('2026-12-25')

/** OpenAI bills a context above 272k at twice the input rates and 1.5 times the output rate. */
function openAiPeriods(input: number, output: number, cacheRead: number): Period[] {
  const above = { aboveTokens: 272_000, input: 2 * input, output: 1.5 * output, cacheRead: 2 * cacheRead }
  return undatedPeriods({ input, output, cacheRead }, [above])
}

/** For a provider that charges nothing extra to fill its cache. */
const freeWrites = (input: number, output: number, cacheRead: number): WrittenRates => ({
  input,
  output,
  cacheRead,
  cacheWrite5m: input,
  cacheWrite1h: input,
})

export const SUPPLEMENT = new Map<string, Period[]>([
  ['claude-opus-5-6', undatedPeriods({ input: 4, output: 20, cacheRead: 0.2 })],
  ['claude-sonnet-5-6', undatedPeriods({ input: 2, output: 10, cacheRead: 0.1 })],
  ['claude-fable-5-2', undatedPeriods({ input: 8, output: 40, cacheRead: 0.2 })],
  ['claude-mythos-5', undatedPeriods({ input: 10, output: 50 })],
  ['claude-mythos-5-1', undatedPeriods({ input: 10, output: 50, cacheRead: 0.25 })],
  ['claude-mythos-5-2', undatedPeriods({ input: 8, output: 40, cacheRead: 0.2 })],
  // The library leaves out the tier of Sonnet 4's 1M-token window.
  [
    'claude-sonnet-4',
    undatedPeriods({ input: 3, output: 15 }, [{ aboveTokens: 200_000, input: 6, output: 22.5 }]),
  ],
  ['gpt-6-3-astra', openAiPeriods(8, 40, 0.4)],
  ['gpt-6-2-astra', openAiPeriods(8, 40, 0.4)],
  ['gpt-6-2-sol', openAiPeriods(2, 10, 0.1)],
  ['gpt-6-1-terra', openAiPeriods(1, 5, 0.05)],
  [
    'gemini-3-1-pro-preview-customtools',
    undatedPeriods(freeWrites(2, 12, 0.2), [{ aboveTokens: 200_000, ...freeWrites(4, 18, 0.4) }]),
  ],
  ['gemini-4-carbon', undatedPeriods(freeWrites(4, 20, 0.2))],
  ['gemini-4-neon', undatedPeriods(freeWrites(3, 15, 0.15))],
  ['gemini-4-hydrogen', undatedPeriods(freeWrites(1.5, 7.5, 0.075))],
  ['glm-5', undatedPeriods(freeWrites(1, 3.2, 0.2))],
  ['glm-4-7', undatedPeriods(freeWrites(0.6, 2.2, 0.11))],
])

/** Fast mode multiplies every rate, cache reads and writes included. */
export const FAST_MULTIPLIERS = new Map([
  ['claude-opus-4-6', 6],
  ['claude-opus-4-7', 6],
  ['claude-opus-4-8', 2],
  ['claude-opus-5', 2],
  ['claude-opus-5-5', 2],
  ['claude-fable-5-2', 2],
  ['claude-mythos-5-2', 2],
  ['gpt-6-3-astra', 2],
  ['gpt-6-2-astra', 2],
  ['gpt-6-2-sol', 2],
  ['gpt-6-1-terra', 2],
])

/** What Bedrock's regional endpoints charge over its global one, for Claude 4.5 and later. */
export function regionalMultiplier(key: string): number {
  return isModelAtLeast(key, 'claude', 4, 5) ? 1.1 : 1
}

/** It applies to every rate, on top of fast mode. Claude models before 4.6 cost the same anywhere. */
export function optionMultiplier(option: PriceOption, model: string): number {
  if (option === 'flex') return 0.5
  return isModelAtLeast(model, 'claude', 3, 0) && !isModelAtLeast(model, 'claude', 4, 6) ? 1 : 1.1
}
