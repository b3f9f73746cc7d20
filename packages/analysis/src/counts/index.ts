export { type CountedRound, countRound } from './rounds.ts'
export { measureSegments, verbatimShare } from './segments.ts'
export { countSession, type SessionCounts, type SessionSummary, toTitle } from './session.ts'
export type { Sparkline } from './sparkline.ts'
export { type BilledRequest, BUCKET_MS, sumUsage, type UsageSum } from './usage-sums.ts'

/** Raise it when the first pass would give other figures from the same rows. */
export const COUNTS_VERSION = 3
