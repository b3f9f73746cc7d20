import { calcPrice, findProvider } from '@pydantic/genai-prices'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { PROVIDER_IDS } from '../../src/cost/prices/listed-models.ts'
import { createPriceBook } from '../../src/cost/prices/price-book.ts'
import { SUPPLEMENT } from '../../src/cost/prices/supplement.ts'
import { contextTier, TIER_BREAKPOINTS_TOKENS } from '../../src/sessions/price-tiers.ts'

const JUNE = Date.parse('2026-06-01')
const NO_TOKENS = {
  inputTokens: 0,
  outputTokens: 0,
  cacheReadTokens: 0,
  cacheWriteTokens: 0,
  cacheWrite1hTokens: 0,
}
const listBook = createPriceBook({})
const modelsOf = (providerId) => findProvider({ providerId }).models

/** Input, output, cache read, 5-minute write, 1-hour write. */
function rates(model, { isFast = false, contextTokens = 1000, atMs = JUNE, book = listBook } = {}) {
  const found = book.ratesFor({ model, isFast, contextTokens }, atMs)
  return found && Object.values(found).map((rate) => Number(rate.toFixed(8)))
}

const cost = (model, usage, contextTokens = 1000) =>
  listBook.costUsd({ model, isFast: false, contextTokens, usage: { ...NO_TOKENS, ...usage } }, JUNE)

describe('cost', () => {
  test('each kind of token is billed at its own rate', () => {
    const usage = {
      inputTokens: 1000,
      outputTokens: 2000,
      cacheReadTokens: 100_000,
      cacheWriteTokens: 30_000,
      cacheWrite1hTokens: 10_000,
    }
    expect(cost('claude-opus-4-6', usage)).toBeCloseTo(0.005 + 0.05 + 0.05 + 0.125 + 0.1, 10)
  })

  test('a higher tier applies to the whole request', () => {
    expect(cost('claude-sonnet-4-5', { inputTokens: 250_000, outputTokens: 1000 }, 250_000)).toBeCloseTo(
      1.5225,
      10,
    )
  })

  test('a 1-hour count above the writes that it is part of adds nothing', () => {
    expect(cost('claude-opus-4-6', { cacheWriteTokens: 1000, cacheWrite1hTokens: 5000 })).toBeCloseTo(
      0.01,
      10,
    )
  })

  test.each(['house-coder', null])('model %j is unpriced, unless it used no tokens', (model) => {
    expect(cost(model, { outputTokens: 1 })).toBeNull()
    expect(cost(model, {})).toBe(0)
  })
})

describe('model ids', () => {
  test.each([
    'claude-sonnet-4-5-20250929',
    'Claude-Sonnet-4-5[1M]',
    'claude-sonnet-4.5',
    'claude-4.5-sonnet',
    'claude-sonnet-4-5@20250929',
    'anthropic/claude-sonnet-4.5',
    'openrouter/anthropic/claude-sonnet-4.5',
    'projects/p/locations/global/publishers/anthropic/models/claude-sonnet-4-5@20250929',
    'global.anthropic.claude-sonnet-4-5-20250929-v1:0[1m]',
    'arn:aws:bedrock:us-east-1:123456789012:inference-profile/global.anthropic.claude-sonnet-4-5-20250929-v1:0',
  ])('%s is Sonnet 4.5', (model) => {
    expect(rates(model, { contextTokens: 300_000 })).toEqual([6, 22.5, 0.6, 7.5, 12])
  })

  test.each([
    ['claude-opus-4-20250514', [15, 75, 1.5, 18.75, 30]],
    ['claude-opus-4-1-20250805', [15, 75, 1.5, 18.75, 30]],
    ['claude-3-5-haiku-20241022', [0.8, 4, 0.08, 1, 1.6]],
    ['claude-3-5-sonnet-v2@20241022', [3, 15, 0.3, 3.75, 6]],
    ['claude-opus-5-6', [4, 20, 0.2, 5, 8]],
    ['claude-sonnet-5-6', [2, 10, 0.1, 2.5, 4]],
    ['claude-fable-5-2', [8, 40, 0.2, 10, 16]],
    ['eu.anthropic.claude-opus-4-6-v1', [5.5, 27.5, 0.55, 6.875, 11]],
    ['us.anthropic.claude-sonnet-4-20250514-v1:0', [3, 15, 0.3, 3.75, 6]],
    ['gpt-5.1-codex', [1.25, 10, 0.125, 1.25, 1.25]],
    ['openai/gpt-5.4-2026-03-05', [2.5, 15, 0.25, 2.5, 2.5]],
    ['gpt-6.3-astra', [8, 40, 0.4, 10, 16]],
    ['z-ai/GLM-5', [1, 3.2, 0.2, 1, 1]],
    ['glm-4.7', [0.6, 2.2, 0.11, 0.6, 0.6]],
    ['gpt-6-sol', [2, 10, 0.2, 2.5, 2.5]],
    ['gpt-4o-2024-05-13', [5, 15, 5, 5, 5]],
    ['models/gemini-2.5-pro', [1.25, 10, 0.125, 1.25, 1.25]],
    ['mai-code-1.1-flash', [0.2, 1.2, 0.02, 0.2, 0.2]],
  ])('%s', (model, expected) => {
    expect(rates(model)).toEqual(expected)
  })

  test.each([
    'claude-opus-4-9',
    'claude-opus-4-10',
    'claude-opus-4-50',
    'claude-opus-5-7',
    'claude-opus-4-6-distilled',
    'my-claude-opus-4-6',
    'opus',
    'gpt-5.3-codex-spark',
    'gemma-3',
    'us-gov.anthropic.claude-sonnet-4-5-20250929-v1:0',
    'arn:aws:bedrock:us-east-1:123456789012:application-inference-profile/a1b2c3d4e5f6',
    'constructor',
    '',
  ])('%j is unpriced', (model) => {
    expect(rates(model)).toBeNull()
  })

  test("Bedrock's endpoints cost what the library's Bedrock list says", () => {
    const models = modelsOf('aws').filter(({ id }) => /^(?:global|regional)\.anthropic\.claude/.test(id))
    expect(models.length).toBeGreaterThan(20)
    for (const { id, prices } of models) {
      const input = prices.input_mtok
      expect(rates(id.replace('regional', 'us'))?.[0], id).toBe(input.base ?? input)
    }
  })
})

describe('tiers and dates', () => {
  test.each([
    ['claude-sonnet-4-5', 200_000, '2026-06-01', 3],
    ['claude-sonnet-4-5', 200_001, '2026-06-01', 6],
    ['claude-sonnet-4-20250514', 200_001, '2025-09-01', 6],
    ['claude-opus-4-6', 200_001, '2026-03-12T23:59:59Z', 10],
    ['claude-opus-4-6', 200_001, '2026-03-13', 5],
    ['claude-opus-4-7', 900_000, '2026-06-01', 5],
    ['gpt-6.3-astra', 272_001, '2026-12-30', 16],
    ['gpt-5.4', 272_001, '2026-06-01', 5],
  ])('%s with %i tokens on %s has input at $%d', (model, contextTokens, date, input) => {
    expect(rates(model, { contextTokens, atMs: Date.parse(date) })[0]).toBe(input)
  })

  test('with no time, neither a replaced price nor an announced one applies', () => {
    expect(rates('claude-opus-4-6', { contextTokens: 300_000, atMs: null })[0]).toBe(5)
    expect(rates('gemini-3.8-flash', { atMs: null })[0]).toBe(0.75)
  })

  test('every tier starts at a breakpoint, and every price at a date', () => {
    const dated = PROVIDER_IDS.flatMap(modelsOf).flatMap(({ prices }) =>
      Array.isArray(prices) ? prices : { prices },
    )
    const starts = [
      ...dated
        .flatMap(({ prices }) => Object.values(prices).flatMap((price) => price.tiers ?? []))
        .map((t) => t.start),
      ...[...SUPPLEMENT.values()]
        .flat()
        .flatMap(({ tiers }) => tiers.slice(1).map((tier) => tier.aboveTokens)),
    ]
    expect(starts).toContain(272_000)
    expect(starts.filter((start) => !TIER_BREAKPOINTS_TOKENS.includes(start))).toEqual([])
    expect(dated.filter(({ constraint }) => constraint && constraint.type !== 'start_date')).toEqual([])
  })

  test("a request priced at its context's tier costs what the library calculates for it", async () => {
    const models = ['anthropic', 'openai', 'google'].flatMap((providerId) =>
      modelsOf(providerId)
        .filter(({ id }) =>
          id.startsWith({ anthropic: 'claude', openai: 'gpt-5', google: 'gemini-3' }[providerId]),
        )
        .filter(({ id }) => id !== 'claude-sonnet-4-0')
        .map(({ id }) => ({ providerId, id })),
    )
    const nearBreakpoint = fc.constantFrom(
      ...TIER_BREAKPOINTS_TOKENS.flatMap((tokens) => [tokens, tokens + 1]),
    )
    const contexts = fc.oneof(nearBreakpoint, fc.integer({ min: 1000, max: 1_000_000 }))
    const times = fc.integer({ min: Date.parse('2025-01-01'), max: Date.parse('2027-06-01') })
    await fc.assert(
      fc.property(fc.constantFrom(...models), contexts, times, ({ providerId, id }, contextTokens, atMs) => {
        const expected = calcPrice(
          { input_tokens: contextTokens, cache_read_tokens: 900, output_tokens: 500 },
          id,
          {
            providerId,
            timestamp: new Date(atMs),
          },
        )
        const usage = {
          ...NO_TOKENS,
          inputTokens: contextTokens - 900,
          cacheReadTokens: 900,
          outputTokens: 500,
        }
        const charge = { model: id, isFast: false, usage, contextTokens: contextTier(contextTokens) }
        expect(listBook.costUsd(charge, atMs)).toBeCloseTo(expected.total_price, 8)
      }),
      { seed: 1, numRuns: 1000 },
    )
  })
})

// Claude Code's is asked of the client itself, in e2e/client. Codex lists its own with `codex debug models --bundled`.
test.each([
  ['Codex 0.177.4', 'gpt-6.3-astra'],
  ['Gemini CLI 0.72.0', 'gemini-2.5-pro'],
  ['Gemini CLI 0.72.0, with previews', 'gemini-3.1-pro-preview-customtools'],
])('the default model of %s has a price', (_client, model) => {
  expect(rates(model, { atMs: null })).not.toBeNull()
})

describe('fast mode', () => {
  test('multiplies every rate', () => {
    expect(rates('claude-opus-4-6', { isFast: true })).toEqual([30, 150, 3, 37.5, 60])
    expect(rates('claude-opus-5-5', { isFast: true })).toEqual([8, 40, 0.4, 10, 16])
  })

  test.each([true, false])('is charged once for an id that names it, with the flag %s', (isFast) => {
    expect(rates('claude-opus-4.8-fast', { isFast })).toEqual([10, 50, 1, 12.5, 20])
  })

  test.each([
    ['gpt-5.4', 5, 30],
    ['gpt-5.5', 12.5, 75],
    ['gpt-5-mini', 0.45, 3.6],
    ['gpt-6.3-astra', 16, 80],
  ])('is OpenAI’s priority tier, at its published price for %s', (model, input, output) => {
    expect(rates(model, { isFast: true })?.slice(0, 2)).toEqual([input, output])
    expect(rates(`${model}-fast`)?.slice(0, 2)).toEqual([input, output])
  })

  test('is unpriced where the multiplier is unknown', () => {
    expect(rates('claude-sonnet-4-6', { isFast: true })).toBeNull()
  })
})

describe("the user's prices", () => {
  const ARN = 'arn:aws:bedrock:us-east-1:123456789012:application-inference-profile/a1b2c3d4e5f6'
  const book = createPriceBook({
    'House-Coder': { input: 2, output: 8 },
    local: { input: 0, output: 0 },
    tiered: {
      input: 1,
      output: 2,
      cacheRead: 0.5,
      fastMultiplier: 3,
      longContext: { aboveTokens: 128_000, input: 10, output: 20 },
    },
    'claude-opus-4-7': { input: 4, output: 20 },
    'claude-opus-5-6-fast': { input: 9, output: 45 },
    'us.anthropic.claude-opus-4-8-v1': { input: 1, output: 1 },
    [ARN]: 'us.anthropic.claude-opus-4-6-v1',
    nickname: 'house-coder',
    ping: 'pong',
    pong: 'ping',
  })

  test.each([
    ['gateway/house-coder', {}, [2, 8, 0.2, 2.5, 4]],
    ['house-coder', { isFast: true }, null],
    ['house-coder-2', {}, null],
    ['local', {}, [0, 0, 0, 0, 0]],
    ['tiered', { contextTokens: 128_000 }, [1, 2, 0.5, 1.25, 2]],
    ['tiered', { contextTokens: 128_001, isFast: true }, [30, 60, 3, 37.5, 60]],
    ['eu.anthropic.claude-opus-4-7-v1', {}, [4, 20, 0.4, 5, 8]],
    ['claude-opus-5-6-fast', {}, [9, 45, 0.9, 11.25, 18]],
    ['claude-opus-5-6-fast', { isFast: true }, [9, 45, 0.9, 11.25, 18]],
    ['anthropic/claude-opus-5.6-fast', {}, [9, 45, 0.9, 11.25, 18]],
    ['us.anthropic.claude-opus-4-8-v1', {}, [1, 1, 0.1, 1.25, 2]],
    ['claude-opus-4-8', {}, [5, 25, 0.5, 6.25, 10]],
    [ARN, {}, [5.5, 27.5, 0.55, 6.875, 11]],
    ['nickname', {}, [2, 8, 0.2, 2.5, 4]],
    ['ping', {}, null],
  ])('%s %j', (model, call, expected) => {
    expect(rates(model, { ...call, book })).toEqual(expected)
  })
})
