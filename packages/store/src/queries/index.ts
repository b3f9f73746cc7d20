export { queryChainCandidates } from './chain-candidates.ts'
export { type FileGroup, loadNotableFiles, sumFiles } from './coverage.ts'
export {
  countLosses,
  countVerdicts,
  queryFates,
  queryVerdicts,
  type StoredQuotation,
  searchQuotations,
} from './fact-queries.ts'
export { queryFindings, readFindings } from './findings.ts'
export {
  findSessionsHidingRounds,
  findUnmeteredSessions,
  GROUP_COUNTERS,
  type GroupCounter,
  type GroupedBy,
  type GroupPart,
  queryGroupParts,
} from './groups.ts'
export { countByMachine, hasPulledSessions, hasSessionsOn } from './machines.ts'
export { queryModels, queryUnpriced, type Unpriced } from './models.ts'
export {
  findSessionsReading,
  queryHits,
  queryOpenWindows,
  queryReadingPage,
  queryReadings,
  queryWindowReadings,
} from './plan.ts'
export {
  findUnseenSessions,
  queryRebuildCauses,
  queryRebuildCosts,
  queryRebuildPage,
  type RebuildCost,
} from './rebuilds.ts'
export { queryRequestPage } from './request-page.ts'
export { readRequests, type StoredRequest } from './requests.ts'
export {
  countRounds,
  queryRoundSizes,
  type DailyRounds,
  queryRounds,
  type StoredRound,
  sumRoundsByDay,
} from './rounds.ts'
export { cutsSessions, EVERY_ROW, isInScope, type Scope } from './scope.ts'
export {
  queryRoundMarks,
  querySessionSpans,
  type RoundMark,
  type SessionSpan,
  sumSessionTokens,
} from './before-after.ts'
export { countSelection, loadListedSessions, type SessionSelection, sortSelection } from './session-list.ts'
export {
  countByAgent,
  countByKind,
  countSessions,
  type Owner,
  querySessions,
  scanSessions,
  type SessionWith,
  type SessionCounts,
  type SessionKind,
  type StoredSession,
} from './sessions.ts'
export { findSessionsAtWork, NO_USAGE_TOTAL, sumUsageBy, totalUsage, type UsageTotal } from './usage.ts'
export { findSessionPullRequests, listWorkNames } from './work.ts'
export { medianCosts, type QuarterUsage, queryCostsDuring, sumQuarters } from './window-sums.ts'
