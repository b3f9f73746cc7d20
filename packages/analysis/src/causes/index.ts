export type { Habit } from './case.ts'
export { explainWindow, type WindowAnswer } from './explain-window.ts'
export {
  type Account,
  type Balance,
  type Balances,
  emptyBalance,
  type Ledger,
  type RatesOfRow,
  readLedger,
} from './ledger.ts'
export { announcesNewTask, standsAlone, topicsOf } from './prompt-cues.ts'
export { type Piece, pieceKey, type Standing, usedKey } from './standing.ts'
