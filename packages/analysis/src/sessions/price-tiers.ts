/**
 * A price may step up only for a context larger than one of these.
 * The index sums tokens by tier, so changing the list means deriving those sums again.
 */
export const TIER_BREAKPOINTS_TOKENS = [32_000, 100_000, 128_000, 200_000, 256_000, 272_000, 512_000]

/** The smallest context that every supported price treats the same as this one. */
export function contextTier(contextTokens: number): number {
  const passed = TIER_BREAKPOINTS_TOKENS.findLast((breakpoint) => contextTokens > breakpoint)
  return passed === undefined ? 0 : passed + 1
}
