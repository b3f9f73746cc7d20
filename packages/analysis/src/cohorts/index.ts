export { type CohortComparison, type CohortSession, compareCohorts } from './cohorts.ts'
export { compareGroups, type GroupComparison, type GroupSession } from './groups.ts'
export { clusteredShare, type Interval, wilsonInterval } from './intervals.ts'
export { compareRates } from './rates.ts'
