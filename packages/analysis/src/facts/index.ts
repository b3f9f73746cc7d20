export { buildLedger, FACTS_VERSION } from './build-ledger.ts'
export { hasFailed } from './failures.ts'
export { type Knowledge, knowLane } from './know-lane.ts'
export * from './ledger.ts'
export { ownWords } from './own-words.ts'
export { passagesOf, plain, shorten } from './passages.ts'
export { habitFor, IMPORTANT, importanceOf, leadingLossesOf, pickVaried } from './rank.ts'
export { toTermFilter } from './term-filter.ts'
export { judgeRounds } from './verdicts.ts'
export {
  type ConsequenceRow,
  type LedgerRows,
  type Moment,
  ownRounds,
  type Quotation,
  toLedgerRows,
  type VerdictRow,
} from './ledger-rows.ts'
export { AGE_BANDS, countSurvival, LAST_GENERATION, type RoundSurvival, type Tally } from './survival.ts'
export { spaceOut } from './terms.ts'
