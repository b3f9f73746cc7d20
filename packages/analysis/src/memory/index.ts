export { buildLedger, FACTS_VERSION } from './facts/build-ledger.ts'
export { isHandedText } from './facts/handed-text.ts'
export { readHistory } from './facts/history.ts'
export {
  CONSEQUENCE_KINDS,
  FACT_KINDS,
  type Fact,
  type FactKind,
  type Fate,
  type RoundLedger,
  type Verdict,
} from './facts/ledger.ts'
export {
  type ConsequenceRow,
  type LedgerRows,
  ownRounds,
  type Quotation,
  toLedgerRows,
  type VerdictRow,
} from './facts/ledger-rows.ts'
export { splitPastes } from './facts/own-words.ts'
export { listStateEntries, stateAt } from './facts/state.ts'
export { countSurvival, LAST_GENERATION, type RoundSurvival, type Tally } from './facts/survival.ts'
export { toTermFilter } from './facts/term-filter.ts'
export { spaceOut } from './facts/terms.ts'
export { findHandoffItem, findOpeningRound, wholeConversation } from './note/ancestors.ts'
export { type AgentPart, HANDOFF_REQUEST, writeHandoff } from './note/handoff.ts'
export { writeCompactLine, writeNote, writeSummaryRequest } from './note/note.ts'
export { MAX_PINS_CHARS, writePins, writeUnpinned } from './note/pins.ts'
export { inline } from './note/quote.ts'
export { joinSections, type Room, UNLIMITED } from './note/room.ts'
