/** Bounds and defaults that the schemas, the pages and the commands share. They load without Zod. */

export const DEFAULT_BACKTEST_SESSIONS = 500
export const MAX_TRIED_THRESHOLD = 100_000
export const MAX_TRIED_INTERVAL_SECONDS = 86_400
