export { type CountedRound, countRound, modelOf } from './rounds.ts'
export { COUNTS_VERSION, countSession, type SessionCounts, type SessionSummary, toTitle } from './session.ts'
export type { Sparkline } from './sparkline.ts'
export { foldCase, toSortKey } from './text-keys.ts'
