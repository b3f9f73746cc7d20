export {
  type BeforeAfter,
  type CostedSession,
  compareBeforeAfter,
  isEnough,
  judgeCost,
  MIN_SIDE,
  weighSession,
} from './before-after/before-after.ts'
export { decodeTrace, encodeTrace } from './calls/encoding.ts'
export { type CallTrace } from './calls/trace.ts'
export { traceCalls } from './calls/trace-calls.ts'
export { type Chain, gatherChains, joinWork } from './chains/chains.ts'
export type { ChainClues } from './chains/clues.ts'
export { findChainClues } from './chains/find-clues.ts'
export { type Links, linkSessions, MAX_IDLE_BEFORE_CLEAR_MS, MAX_OVERLAP_MS } from './chains/link.ts'
export { type CohortSession, compareCohorts } from './cohorts/cohorts.ts'
export { compareGroups, type GroupComparison, type GroupSession, shareReaching } from './cohorts/groups.ts'
export { compareRates } from './cohorts/rates.ts'
export { clusteredShare } from './intervals.ts'
export { findKnees, type KneeFinding, type KneeResult, type KneeResults } from './knee/knee.ts'
export {
  compareAtLandmarks,
  findJudgedIndexes,
  type LandmarkComparison,
  type MeasureFinding,
} from './landmark/landmark.ts'
