export { type Aftermath, baselineOf, findAftermaths, requestsAfter } from './aftermath.ts'
export {
  type Cache,
  cacheAfter,
  cacheAt,
  cachesOf,
  imagineUsage,
  inputCharge,
  lifetimeMs,
  lostTokensOf,
} from './cache.ts'
export {
  asEstimate,
  estimatedUsd,
  type Money,
  NO_MONEY,
  PARTS_PER_USD,
  priceCharge,
  lacksInput,
  measureRequest,
  priceSpend,
  priceCharges,
  recordedUsd,
  sumMoney,
  UNKNOWN_MONEY,
} from './money.ts'
export { priceRound, priceStretches, type RoundPrice } from './price-round.ts'
export { findRebuilds, priceRebuildUsd, type Rebuild } from './rebuilds.ts'
export { billRound, type RoundBill } from './round-bill.ts'
export {
  type FitRequest,
  fitPlan,
  MAX_FIT_ERROR,
  MIN_FIT_POINTS,
  MIN_FIT_SESSIONS,
  type PlanFit,
} from './plan-fit.ts'
export {
  findRecordedSpans,
  findRecordedWindows,
  INFERRED_WINDOW_MINUTES,
  inferWindows,
  type PlanWindow,
  type Span,
  type WindowReadings,
} from './usage-windows.ts'
export { ADVISED_BREAK_TOKENS, weighCompactingBeforeBreaks } from './what-if/breaks.ts'
export { choose, estimateRemaining, forecastCosts } from './what-if/choose.ts'
export { type Growth, meanGrowthTokens, traceGrowth } from './what-if/growth.ts'
export {
  DEFAULT_GROWTH_TOKENS,
  DEFAULT_HABITS,
  learnHabits,
  MIN_ROUNDS_FOR_HABITS,
  type RoundHabits,
} from './what-if/habits.ts'
export { thresholdFloor } from './what-if/imagined-lane.ts'
export {
  findLowerThreshold,
  LONG_SESSION_TOKENS,
  type LowerThreshold,
  replayCapped,
} from './what-if/lower-threshold.ts'
export { type PricedGrowth, replay, type SessionToday } from './what-if/replay.ts'
export { HEAVY_REREAD_FACTOR, type ReplayTotal, addToSweep, emptySweep, type Sweep } from './what-if/sweep.ts'
export { callUsd, type Tariff, toTariff } from './what-if/tariff.ts'
