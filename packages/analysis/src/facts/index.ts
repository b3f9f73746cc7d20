export { buildLedger, FACTS_VERSION } from './build-ledger.ts'
export { findHandedSessionId, HANDOFF_OPENING, isHandedText, NOTE_TITLE } from './handed-text.ts'
export { type History, readHistory } from './history.ts'
export * from './ledger.ts'
export {
  type ConsequenceRow,
  type LedgerRows,
  ownRounds,
  type Quotation,
  toLedgerRows,
  type VerdictRow,
} from './ledger-rows.ts'
export type { UserMessage } from './messages.ts'
export { splitPastes } from './own-words.ts'
export { listStateEntries, type StateEntry, stateAt } from './state.ts'
export { countSurvival, LAST_GENERATION, type RoundSurvival, type Tally } from './survival.ts'
export { toTermFilter } from './term-filter.ts'
export { spaceOut } from './terms.ts'
