import { type Cache, type Tariff, toTariff } from '@tidemark/analysis/cost'
import type { PriceBook, Rates } from '@tidemark/analysis/cost/prices'
import type { Pricing } from '@tidemark/transcripts/events'

type Call = Pricing & { atMs: number | null; cache: Cache }

/** A price book hands out the same object for as long as the same prices are in force. */
const known = new WeakMap<Rates, Partial<Record<Cache, Tariff | null>>>()

/** Null for a model without a price. */
export function findTariff(
  prices: PriceBook,
  { model, isFast, priceOption, atMs, cache }: Call,
): Tariff | null {
  const ratesAt = (contextTokens: number): Rates | null =>
    prices.ratesFor({ model, isFast, priceOption, contextTokens }, atMs)
  const rates = ratesAt(0)
  if (!rates) return null
  const tariffs = known.get(rates) ?? {}
  known.set(rates, tariffs)
  tariffs[cache] ??= toTariff(ratesAt, cache)
  return tariffs[cache]
}
