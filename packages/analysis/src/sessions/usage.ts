/** Arithmetic on token counts. */
import type { Charge, Pricing, Usage } from '@tidemark/transcripts/events'
import type { Request } from './session.ts'

/** Measured at 2.2 to 3.0 on coding sessions, depending on the model. */
const CHARS_PER_TOKEN = 2.5
/** No real text packs this many characters into a token, so a lower output count is a stub. */
const STUB_CHARS_PER_TOKEN = 6

export const NO_USAGE: Usage = Object.freeze({
  inputTokens: 0,
  outputTokens: 0,
  cacheReadTokens: 0,
  cacheWriteTokens: 0,
  cacheWrite1hTokens: 0,
})

function combine(a: Usage, b: Usage, merge: (a: number, b: number) => number): Usage {
  return {
    inputTokens: merge(a.inputTokens, b.inputTokens),
    outputTokens: merge(a.outputTokens, b.outputTokens),
    cacheReadTokens: merge(a.cacheReadTokens, b.cacheReadTokens),
    cacheWriteTokens: merge(a.cacheWriteTokens, b.cacheWriteTokens),
    cacheWrite1hTokens: merge(a.cacheWrite1hTokens, b.cacheWrite1hTokens),
  }
}

export function addUsage(a: Usage, b: Usage): Usage {
  return combine(a, b, (x, y) => x + y)
}

export function fullerUsage(a: Usage | null, b: Usage | null): Usage | null {
  return a && b ? combine(a, b, Math.max) : (a ?? b)
}

export function totalTokens(usage: Omit<Usage, 'cacheWrite1hTokens'>): number {
  return usage.inputTokens + usage.outputTokens + usage.cacheReadTokens + usage.cacheWriteTokens
}

export function tokensOf(charges: Charge[]): number {
  return charges.reduce((sum, { usage }) => sum + totalTokens(usage), 0)
}

export function estimateTokens(chars: number): number {
  return Math.round(chars / CHARS_PER_TOKEN)
}

/** Old clients often write the output count from the start of a streamed reply, and never the final one. */
export function hasOutputStub({ usage, outputChars }: Pick<Request, 'usage' | 'outputChars'>): boolean {
  return usage !== null && usage.outputTokens < outputChars / STUB_CHARS_PER_TOKEN
}

/** Only the fields that decide a call's rates. Few calls have an option, so it is left off where there is none. */
export function pricingOf({ model, isFast, priceOption }: Pricing): Pricing {
  return priceOption ? { model, isFast, priceOption } : { model, isFast }
}

export function isPricedAlike(a: Pricing, b: Pricing): boolean {
  return a.model === b.model && a.isFast === b.isFast && (a.priceOption ?? null) === (b.priceOption ?? null)
}

type Billed = Pricing & Pick<Request, 'usage' | 'contextTokens' | 'extraCharges'>

/** Everything that a request is billed for, its own model's part first. */
export function chargesOf(request: Billed): Charge[] {
  const { usage, contextTokens, extraCharges } = request
  return usage === null
    ? []
    : [{ ...pricingOf(request), usage, contextTokens: contextTokens ?? 0 }, ...extraCharges]
}
