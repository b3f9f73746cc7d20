export {
  type Aftermath,
  baselineOf,
  chargesPerRequest,
  findAftermaths,
  requestsAfter,
} from './aftermath.ts'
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
export { findPayback } from './payback.ts'
export { findReacquired } from './reacquired.ts'
export { billRound, fullContext, type RoundBill, SUMMARY_PROMPT_TOKENS } from './round-bill.ts'
