export type { FactKind } from '@tidemark/contract/v1/enums'
export type { Fact, FactVerdict, RoundFates } from './facts/fact.ts'
export {
  type ConsequenceRow,
  type FactRows,
  ownRounds,
  type Quotation,
  toFactRows,
  type VerdictRow,
} from './facts/rows.ts'
export { countSurvival, type FateCounts, LAST_GENERATION, type RoundSurvival } from './facts/survival.ts'
export { FACTS_VERSION, traceFacts } from './facts/trace-facts.ts'
export { isHandedText } from './history/handed-text.ts'
export { type History, readHistory } from './history/history.ts'
export { listStateEntries, stateAt } from './history/state.ts'
export { findHandoffItem, findOpeningRound, wholeConversation } from './note/ancestors.ts'
export { type AgentPart, HANDOFF_REQUEST, writeHandoff } from './note/handoff.ts'
export { writeCompactLine, writeNote, writeSummaryRequest } from './note/note.ts'
export { MAX_PINS_CHARS, writePins, writeUnpinned } from './note/pins.ts'
export { inline } from './note/quote.ts'
export { joinSections, type Room, UNLIMITED } from './note/room.ts'
export { splitPastes } from './prose/own-words.ts'
export { toTermFilter } from './prose/term-filter.ts'
export { spaceOut } from './prose/terms.ts'
