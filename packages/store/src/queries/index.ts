export { type FileGroup, loadNotableFiles, sumFiles } from './coverage.ts'
export { type StoredRound, type StoredUsage, sumsOf } from './derived-rows.ts'
export { queryAgents, queryModels } from './facets.ts'
export {
  countVerdicts,
  queryFates,
  queryVerdicts,
  type StoredQuotation,
  searchQuotations,
} from './fact-queries.ts'
export { createMemory } from './latest-results.ts'
export { type PerSession, perSession } from './per-session.ts'
export {
  queryRequestPage,
  queryRounds,
  querySessions,
  querySparkline,
  queryUnmetered,
  queryUsage,
} from './queries.ts'
export type { StoredRequest } from './request-rows.ts'
export { chooseCompacted, chooseSessions, compareIds, compareTimes, type StoredSession } from './roster.ts'
export { cutsSessions, isAmong, isInScope, type Scope } from './scope.ts'
