export { isModelAtLeast, parseModelId } from './model-id.ts'
export { createPriceBook, listedWindowTokens, type PriceBook, publicModelId } from './price-book.ts'
export type { Rates } from './rates.ts'
export type { UserPrices } from './written-prices.ts'
